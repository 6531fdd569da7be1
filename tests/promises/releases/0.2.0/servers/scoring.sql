CREATE SCHEMA released_schema;
CREATE TABLE released_schema.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE released_schema.entries (
    league_key text NOT NULL,
    player_id text NOT NULL,
    period text NOT NULL,
    place double precision NOT NULL,
    achieved_at bigint NOT NULL
);
CREATE TABLE released_schema.leagues (
    league_key text NOT NULL,
    id text NOT NULL,
    game text NOT NULL,
    metric integer NOT NULL,
    timezone text NOT NULL,
    low_score_wins boolean NOT NULL,
    sequence bigint NOT NULL,
    daily boolean DEFAULT false NOT NULL
);
CREATE TABLE released_schema.lines (
    app_id text NOT NULL,
    player_id text NOT NULL,
    sequence bigint NOT NULL,
    league_key text NOT NULL,
    match_id text NOT NULL,
    outcome text NOT NULL,
    score double precision,
    mu_change double precision NOT NULL,
    sigma_factor double precision NOT NULL,
    at bigint NOT NULL,
    change bytea
);
CREATE TABLE released_schema.meetings (
    league_key text NOT NULL,
    meeting text NOT NULL,
    total integer NOT NULL,
    changed_at bigint NOT NULL
);
CREATE TABLE released_schema.outbox (
    id text NOT NULL,
    receiver text NOT NULL,
    topic text NOT NULL,
    body text NOT NULL,
    request_id text NOT NULL,
    created_at bigint NOT NULL,
    send_at bigint NOT NULL,
    sends integer NOT NULL,
    failures integer NOT NULL
);
CREATE TABLE released_schema.players (
    app_id text NOT NULL,
    player_id text NOT NULL,
    banned boolean NOT NULL,
    erased boolean NOT NULL,
    sequence bigint NOT NULL
);
CREATE TABLE released_schema.results (
    app_id text NOT NULL,
    match_id text NOT NULL,
    league_key text NOT NULL,
    finished_at bigint NOT NULL,
    body bytea NOT NULL,
    void boolean NOT NULL,
    counted boolean NOT NULL,
    hosted boolean
);
CREATE TABLE released_schema.standings (
    app_id text NOT NULL,
    player_id text NOT NULL,
    league_key text NOT NULL,
    mu double precision NOT NULL,
    sigma double precision NOT NULL,
    played integer NOT NULL,
    won integer NOT NULL,
    drawn integer NOT NULL,
    lost integer NOT NULL,
    best double precision,
    listed integer DEFAULT 0 NOT NULL
);
CREATE TABLE released_schema.tallies (
    league_key text NOT NULL,
    period text NOT NULL,
    bucket double precision NOT NULL,
    total integer NOT NULL
);
INSERT INTO released_schema.alembic_version VALUES ('0004');
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abce38c987bf2426188a9fd', 'best/all', -0, 1798891397721);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abce38c987bf2426188a9fd', 'best/month 2027-01-01', -0, 1798891397721);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abce38c987bf2426188a9fd', 'best/week 2026-12-28', -0, 1798891397721);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abce38c987bf2426188a9fd', 'best/day 2027-01-02', -0, 1798891397721);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abcef2a6199b01452c280ff', 'wins/all', 0, 1798891397721);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abcef2a6199b01452c280ff', 'wins/month 2027-01-01', 0, 1798891397721);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abcef2a6199b01452c280ff', 'wins/week 2026-12-28', 0, 1798891397721);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abcef2a6199b01452c280ff', 'wins/day 2027-01-02', 0, 1798891397721);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abcef2a6199b01452c280ff', 'best/all', -0, 1798891397721);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abcef2a6199b01452c280ff', 'best/month 2027-01-01', -0, 1798891397721);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abcef2a6199b01452c280ff', 'best/week 2026-12-28', -0, 1798891397721);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abcef2a6199b01452c280ff', 'best/day 2027-01-02', -0, 1798891397721);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abce38c987bf2426188a9fd', 'all', -1751, 1798891397745);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abce38c987bf2426188a9fd', 'day 2027-01-02', -1751, 1798891397745);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abce38c987bf2426188a9fd', 'month 2027-01-01', -1751, 1798891397745);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abce38c987bf2426188a9fd', 'week 2026-12-28', -1751, 1798891397745);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abce38c987bf2426188a9fd', 'wins/all', -3, 1798891397745);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abce38c987bf2426188a9fd', 'wins/day 2027-01-02', -3, 1798891397745);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abce38c987bf2426188a9fd', 'wins/month 2027-01-01', -3, 1798891397745);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abce38c987bf2426188a9fd', 'wins/week 2026-12-28', -3, 1798891397745);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abcef2a6199b01452c280ff', 'all', -1395, 1798891397721);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abcef2a6199b01452c280ff', 'day 2027-01-02', -1395, 1798891397721);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abcef2a6199b01452c280ff', 'month 2027-01-01', -1395, 1798891397721);
INSERT INTO released_schema.entries VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'player_0664150abcef2a6199b01452c280ff', 'week 2026-12-28', -1395, 1798891397721);
INSERT INTO released_schema.leagues VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'cup', 'oware', 1, 'Africa/Lagos', false, 1798891397862000, false);
INSERT INTO released_schema.leagues VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/today', 'today', 'sudoku', 3, 'UTC', false, 1798891397920000, true);
INSERT INTO released_schema.lines VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abce38c987bf2426188a9fd', 1798891397778000, 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 'match_0664150ac01a726679737f08f064f2', 'won', 0, 2.6353894931404973, 0.9679081696252415, 1798891397721, '\x0a0363757012246d617463685f30363634313530616330316137323636373937333766303866303634663220dc0b28c50c322c0a25706c617965725f303636343135306162636533386339383762663234323631383861396664100118dc0b322c0a25706c617965725f303636343135306162636566326136313939623031343532633238306666100218dc0b3a0c0885cfe3d90610c0ace6d702');
INSERT INTO released_schema.lines VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcef2a6199b01452c280ff', 1798891397778000, 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 'match_0664150ac01a726679737f08f064f2', 'lost', 0, -2.6353894931404973, 0.9679081696252415, 1798891397721, '\x0a0363757012246d617463685f30363634313530616330316137323636373937333766303866303634663220dc0b28f30a322c0a25706c617965725f303636343135306162636533386339383762663234323631383861396664100118dc0b322c0a25706c617965725f303636343135306162636566326136313939623031343532633238306666100218dc0b3a0c0885cfe3d90610c0ace6d702');
INSERT INTO released_schema.lines VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abce38c987bf2426188a9fd', 1798891397791000, 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 'match_0664150ac0424a19d231be1debd89b', 'won', 0, 2.0209079953856595, 0.9698714119844661, 1798891397730, '\x0a0363757012246d617463685f30363634313530616330343234613139643233316265316465626438396220c50c28960d322c0a25706c617965725f303636343135306162636533386339383762663234323631383861396664100118c50c322c0a25706c617965725f303636343135306162636566326136313939623031343532633238306666100218f30a3a0c0885cfe3d9061080d58bdc02');
INSERT INTO released_schema.lines VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcef2a6199b01452c280ff', 1798891397791000, 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 'match_0664150ac0424a19d231be1debd89b', 'lost', 0, -2.0209079953856595, 0.9698714119844661, 1798891397730, '\x0a0363757012246d617463685f30363634313530616330343234613139643233316265316465626438396220f30a28a20a322c0a25706c617965725f303636343135306162636533386339383762663234323631383861396664100118c50c322c0a25706c617965725f303636343135306162636566326136313939623031343532633238306666100218f30a3a0c0885cfe3d9061080d58bdc02');
INSERT INTO released_schema.lines VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abce38c987bf2426188a9fd', 1798891397791001, 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 'match_0664150ac0659b1253583ba8c58886', 'won', 0, 1.9534925696466203, 0.9724334373878588, 1798891397738, '\x0a0363757012246d617463685f30363634313530616330363539623132353335383362613863353838383620960d28e40d322c0a25706c617965725f303636343135306162636533386339383762663234323631383861396664100118960d322c0a25706c617965725f303636343135306162636636346333386266646266303332663761626332100218dc0b3a0c0885cfe3d9061080f9f3df02');
INSERT INTO released_schema.lines VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcf64c38bfdbf032f7abc2', 1798891397791001, 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 'match_0664150ac0659b1253583ba8c58886', 'lost', 0, -2.2167120612870157, 0.9665602003357762, 1798891397738, '\x0a0363757012246d617463685f30363634313530616330363539623132353335383362613863353838383620dc0b28830b322c0a25706c617965725f303636343135306162636533386339383762663234323631383861396664100118960d322c0a25706c617965725f303636343135306162636636346333386266646266303332663761626332100218dc0b3a0c0885cfe3d9061080f9f3df02');
INSERT INTO released_schema.lines VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abce38c987bf2426188a9fd', 1798891397791002, 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 'match_0664150ac07f373aa74886130cdce4', 'won', 0, 1.6960017234203448, 0.974778971916745, 1798891397745, '\x0a0363757012246d617463685f30363634313530616330376633373361613734383836313330636463653420e40d28a80e322c0a25706c617965725f303636343135306162636533386339383762663234323631383861396664100118e40d322c0a25706c617965725f303636343135306162636663366561646533616534303932613366613337100218dc0b3a0c0885cfe3d90610c0989fe302');
INSERT INTO released_schema.lines VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abce38c987bf2426188a9fd', 1798891397805000, 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 'match_0664150ac0424a19d231be1debd89b', 'void', NULL, 0, 1, 1798891397807, '\x0a0363757012246d617463685f303636343135306163303432346131396432333162653164656264383962180120a80e28d70d322c0a25706c617965725f303636343135306162636533386339383762663234323631383861396664100118a80e322c0a25706c617965725f303636343135306162636566326136313939623031343532633238306666100218a20a3a0c0885cfe3d90610c0afe78003');
INSERT INTO released_schema.lines VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcef2a6199b01452c280ff', 1798891397805000, 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 'match_0664150ac0424a19d231be1debd89b', 'void', NULL, 0, 1, 1798891397807, '\x0a0363757012246d617463685f303636343135306163303432346131396432333162653164656264383962180120a20a28f30a322c0a25706c617965725f303636343135306162636533386339383762663234323631383861396664100118a80e322c0a25706c617965725f303636343135306162636566326136313939623031343532633238306666100218a20a3a0c0885cfe3d90610c0afe78003');
INSERT INTO released_schema.lines VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcef2a6199b01452c280ff', 1798891397920000, 'app_0664150abcb7b1cb08dd385fb2fe25/today', 'match_0664150ac2c327b5688d8aeeb79427', 'solo', NULL, 0, 1, 1798891397903, NULL);
INSERT INTO released_schema.players VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abce38c987bf2426188a9fd', false, false, 0);
INSERT INTO released_schema.players VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcf64c38bfdbf032f7abc2', true, false, 1);
INSERT INTO released_schema.players VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcfc6eade3ae4092a3fa37', false, true, 1);
INSERT INTO released_schema.players VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcef2a6199b01452c280ff', false, false, 0);
INSERT INTO released_schema.results VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'match_0664150ac01a726679737f08f064f2', 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 1798891397721, '\x0a246d617463685f303636343135306163303161373236363739373337663038663036346632121c0a0363757012056f776172651801220c4166726963612f4c61676f731a320a25706c617965725f30363634313530616263653338633938376266323432363138386139666410011900000000000000001a320a25706c617965725f30363634313530616263656632613631393962303134353263323830666610021900000000000000002a0c0885cfe3d90610c0ace6d702', false, true, true);
INSERT INTO released_schema.results VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'match_0664150ac0659b1253583ba8c58886', 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 1798891397738, '\x0a246d617463685f303636343135306163303635396231323533353833626138633538383836121c0a0363757012056f776172651801220c4166726963612f4c61676f731a320a25706c617965725f30363634313530616263653338633938376266323432363138386139666410011900000000000000001a320a25706c617965725f30363634313530616263663634633338626664626630333266376162633210021900000000000000002a0c0885cfe3d9061080f9f3df02', false, true, true);
INSERT INTO released_schema.results VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'match_0664150ac07f373aa74886130cdce4', 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 1798891397745, '\x0a246d617463685f303636343135306163303766333733616137343838363133306364636534121c0a0363757012056f776172651801220c4166726963612f4c61676f731a320a25706c617965725f30363634313530616263653338633938376266323432363138386139666410011900000000000000001a320a25706c617965725f30363634313530616263666336656164653361653430393261336661333710021900000000000000002a0c0885cfe3d90610c0989fe302', false, true, true);
INSERT INTO released_schema.results VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'match_0664150ac0424a19d231be1debd89b', 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 1798891397730, '\x0a246d617463685f303636343135306163303432346131396432333162653164656264383962121c0a0363757012056f776172651801220c4166726963612f4c61676f731a320a25706c617965725f30363634313530616263653338633938376266323432363138386139666410011900000000000000001a320a25706c617965725f30363634313530616263656632613631393962303134353263323830666610021900000000000000002a0c0885cfe3d9061080d58bdc02', true, false, true);
INSERT INTO released_schema.results VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'match_0664150ac2c327b5688d8aeeb79427', 'app_0664150abcb7b1cb08dd385fb2fe25/today', 1798891397903, '\x0a246d617463685f30363634313530616332633332376235363838643861656562373934323712180a05746f64617912067375646f6b751803220355544330011a290a25706c617965725f30363634313530616263656632613631393962303134353263323830666610012a0c0885cfe3d90610c0dfcaae03', false, true, true);
INSERT INTO released_schema.standings VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abce38c987bf2426188a9fd', 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 31.284883786207462, 7.645729785956873, 3, 3, 0, 0, 0, 3);
INSERT INTO released_schema.standings VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcef2a6199b01452c280ff', 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 22.364610506859503, 8.06590141354368, 1, 0, 0, 1, 0, 1);
INSERT INTO released_schema.standings VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcf64c38bfdbf032f7abc2', 'app_0664150abcb7b1cb08dd385fb2fe25/cup', 22.783287938712984, 8.054668336131469, 1, 0, 0, 1, 0, 1);
INSERT INTO released_schema.standings VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcef2a6199b01452c280ff', 'app_0664150abcb7b1cb08dd385fb2fe25/today', 25, 8.333333333333334, 1, 0, 0, 0, NULL, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'all', -1605, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'month 2027-01-01', -1605, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'week 2026-12-28', -1605, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'day 2027-01-02', -1605, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/all', -1, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/month 2027-01-01', -1, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/week 2026-12-28', -1, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/day 2027-01-02', -1, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'all', -1419, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'all', -1832, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'all', -1751, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'day 2027-01-02', -1832, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'day 2027-01-02', -1751, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'month 2027-01-01', -1832, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'month 2027-01-01', -1751, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'week 2026-12-28', -1832, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'week 2026-12-28', -1751, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/all', -4, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/all', -3, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/day 2027-01-02', -4, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/day 2027-01-02', -3, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/month 2027-01-01', -4, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/month 2027-01-01', -3, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/week 2026-12-28', -4, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/week 2026-12-28', -3, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'all', -1314, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'all', -1395, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'day 2027-01-02', -1314, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'day 2027-01-02', -1395, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'month 2027-01-01', -1314, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'month 2027-01-01', -1395, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'week 2026-12-28', -1314, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'week 2026-12-28', -1395, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'all', -1411, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'day 2027-01-02', -1411, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'month 2027-01-01', -1411, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'week 2026-12-28', -1411, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'best/all', 0, 2);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'best/day 2027-01-02', 0, 2);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'best/month 2027-01-01', 0, 2);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'best/week 2026-12-28', 0, 2);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'day 2027-01-02', -1419, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'month 2027-01-01', -1419, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'week 2026-12-28', -1419, 0);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/all', 0, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/day 2027-01-02', 0, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/month 2027-01-01', 0, 1);
INSERT INTO released_schema.tallies VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/cup', 'wins/week 2026-12-28', 0, 1);
ALTER TABLE ONLY released_schema.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY released_schema.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (league_key, player_id, period);
ALTER TABLE ONLY released_schema.leagues
    ADD CONSTRAINT leagues_pkey PRIMARY KEY (league_key);
ALTER TABLE ONLY released_schema.lines
    ADD CONSTRAINT lines_pkey PRIMARY KEY (app_id, player_id, sequence, league_key);
ALTER TABLE ONLY released_schema.meetings
    ADD CONSTRAINT meetings_pkey PRIMARY KEY (league_key, meeting);
ALTER TABLE ONLY released_schema.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (app_id, player_id);
ALTER TABLE ONLY released_schema.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (app_id, match_id);
ALTER TABLE ONLY released_schema.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (app_id, player_id, league_key);
ALTER TABLE ONLY released_schema.tallies
    ADD CONSTRAINT tallies_pkey PRIMARY KEY (league_key, period, bucket);
CREATE INDEX entries_in_order ON released_schema.entries USING btree (league_key, period, place, achieved_at, player_id);
CREATE INDEX lines_of_league ON released_schema.lines USING btree (league_key);
CREATE INDEX meetings_by_age ON released_schema.meetings USING btree (changed_at);
CREATE INDEX outbox_due ON released_schema.outbox USING btree (receiver, send_at);
CREATE INDEX results_in_order ON released_schema.results USING btree (league_key, finished_at, match_id);
CREATE INDEX results_uncounted ON released_schema.results USING btree (league_key) WHERE ((NOT counted) AND (NOT void));
CREATE INDEX standings_unlisted ON released_schema.standings USING btree (league_key) WHERE (listed <> played);
