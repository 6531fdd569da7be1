CREATE SCHEMA released_schema;
CREATE TABLE released_schema.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE released_schema.entrants (
    tournament_id text NOT NULL,
    player_id text NOT NULL,
    partner_id text,
    seed integer NOT NULL,
    rank integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE released_schema.entry_receipts (
    app_id text NOT NULL,
    player_id text NOT NULL,
    idempotency_key text NOT NULL,
    answer bytea NOT NULL,
    created_at bigint NOT NULL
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
CREATE TABLE released_schema.pairings (
    tournament_id text NOT NULL,
    round integer NOT NULL,
    number integer NOT NULL,
    body text NOT NULL,
    ask_at bigint
);
CREATE TABLE released_schema.players (
    app_id text NOT NULL,
    player_id text NOT NULL,
    banned boolean NOT NULL,
    erased boolean NOT NULL,
    sequence bigint NOT NULL
);
CREATE TABLE released_schema.ratings (
    app_id text NOT NULL,
    player_id text NOT NULL,
    league text NOT NULL,
    rating integer NOT NULL,
    sequence bigint NOT NULL
);
CREATE TABLE released_schema.tickets (
    id text NOT NULL,
    app_id text NOT NULL,
    player_id text NOT NULL,
    terms bytea NOT NULL,
    status integer NOT NULL,
    match_id text,
    rating integer NOT NULL,
    idempotency_key text NOT NULL,
    created_at bigint NOT NULL,
    changed_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    partner_id text
);
CREATE TABLE released_schema.tournaments (
    id text NOT NULL,
    app_id text NOT NULL,
    status text NOT NULL,
    game text NOT NULL,
    body bytea NOT NULL,
    due_at bigint,
    idempotency_key text
);
CREATE TABLE released_schema.waiting (
    id text NOT NULL,
    app_id text NOT NULL,
    player_id text NOT NULL,
    game text NOT NULL,
    queue text NOT NULL,
    seats integer NOT NULL,
    rating integer NOT NULL,
    created_at bigint NOT NULL,
    expires_at bigint NOT NULL,
    bots_at bigint,
    partner_id text,
    avoids text
);
INSERT INTO released_schema.alembic_version VALUES ('0003');
INSERT INTO released_schema.entrants VALUES ('tournament_0664150ac30f558316b319413b0328', 'player_0664150abcef2a6199b01452c280ff', NULL, 1, 1, '{"id":"player_0664150abcef2a6199b01452c280ff","seed":1,"rating":1500,"card":[[1,1,"played",1.0,["player_0664150ac22752639fc6b060b90446"],true,false,null]],"free_since":1798891398011,"points":1.0,"tiebreaks":{"buchholz":0.0,"sonneborn_berger":0.0},"working":[[1,1.0,{"buchholz":0.0,"sonneborn_berger":0.0}]]}');
INSERT INTO released_schema.entrants VALUES ('tournament_0664150ac30f558316b319413b0328', 'player_0664150ac22752639fc6b060b90446', NULL, 2, 2, '{"id":"player_0664150ac22752639fc6b060b90446","seed":2,"rating":1500,"card":[[1,1,"played",0.0,["player_0664150abcef2a6199b01452c280ff"],false,false,null]],"free_since":1798891398011,"rank":2,"points":0.0,"tiebreaks":{"buchholz":1.0,"sonneborn_berger":0.0},"working":[[1,0.0,{"buchholz":1.0,"sonneborn_berger":0.0}]]}');
INSERT INTO released_schema.entrants VALUES ('tournament_0664150ac57107aabdad4bcd246600', 'player_0664150abcef2a6199b01452c280ff', NULL, 1, 1, '{"id":"player_0664150abcef2a6199b01452c280ff","seed":1,"rating":1500,"busy":true,"free_since":1798891398072}');
INSERT INTO released_schema.entrants VALUES ('tournament_0664150ac57107aabdad4bcd246600', 'player_0664150ac22752639fc6b060b90446', NULL, 2, 1, '{"id":"player_0664150ac22752639fc6b060b90446","seed":2,"rating":1500,"busy":true,"free_since":1798891398078}');
INSERT INTO released_schema.entry_receipts VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcef2a6199b01452c280ff', 'entry_0664150ac3210db8f7122e05bcae08', '\x0a330a25706c617965725f3036363431353061626365663261363139396230313435326332383066661206616374697665180120011001', 1798891397922);
INSERT INTO released_schema.entry_receipts VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150ac22752639fc6b060b90446', 'entry_0664150ac35c137f6ac7b6b57dc261', '\x0a330a25706c617965725f3036363431353061633232373532363339666336623036306239303434361206616374697665180220011001', 1798891397931);
INSERT INTO released_schema.entry_receipts VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcef2a6199b01452c280ff', 'entry_0664150ac580f7a8ba6f62974d74e2', '\x0a330a25706c617965725f3036363431353061626365663261363139396230313435326332383066661206616374697665180120011001', 1798891398074);
INSERT INTO released_schema.entry_receipts VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150ac22752639fc6b060b90446', 'entry_0664150ac59c46e7dea04f3deee5e9', '\x0a330a25706c617965725f3036363431353061633232373532363339666336623036306239303434361206616374697665180220011001', 1798891398079);
INSERT INTO released_schema.pairings VALUES ('tournament_0664150ac30f558316b319413b0328', 1, 1, '{"round":1,"table":1,"sides":["player_0664150abcef2a6199b01452c280ff","player_0664150ac22752639fc6b060b90446"],"games":[{"match_id":"match_0664150ac37941e1b32baf7d482d4a","sides":["player_0664150abcef2a6199b01452c280ff","player_0664150ac22752639fc6b060b90446"],"state":"played","ranks":{"player_0664150abcef2a6199b01452c280ff":1,"player_0664150ac22752639fc6b060b90446":2}}]}', NULL);
INSERT INTO released_schema.pairings VALUES ('tournament_0664150ac57107aabdad4bcd246600', 1, 1, '{"round":1,"table":1,"sides":["player_0664150abcef2a6199b01452c280ff","player_0664150ac22752639fc6b060b90446"],"games":[{"match_id":"match_0664150ac5ad090e0ec7691d9b5207","sides":["player_0664150abcef2a6199b01452c280ff","player_0664150ac22752639fc6b060b90446"]}]}', 1798891413081);
INSERT INTO released_schema.players VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abce38c987bf2426188a9fd', false, false, 0);
INSERT INTO released_schema.players VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcf64c38bfdbf032f7abc2', true, false, 1);
INSERT INTO released_schema.players VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcfc6eade3ae4092a3fa37', false, true, 1);
INSERT INTO released_schema.players VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcef2a6199b01452c280ff', false, false, 0);
INSERT INTO released_schema.players VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150ac22752639fc6b060b90446', false, false, 0);
INSERT INTO released_schema.ratings VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcf64c38bfdbf032f7abc2', 'cup', 1411, 1798891397791001);
INSERT INTO released_schema.ratings VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abce38c987bf2426188a9fd', 'cup', 1751, 1798891397805000);
INSERT INTO released_schema.ratings VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abcef2a6199b01452c280ff', 'cup', 1395, 1798891397805000);
INSERT INTO released_schema.tickets VALUES ('ticket_0664150abfe2405782c5424073b40a', 'app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150abce38c987bf2426188a9fd', '\x0a05636865737310022a277b226e6f5f636170747572655f6c696d6974223a35302c2272657065746974696f6e73223a337d', 4, NULL, 1500, '', 1798891397702, 1798891397711, 1798891697702, NULL);
INSERT INTO released_schema.tournaments VALUES ('tournament_0664150abc253a167e26411c02e02f', 'app_0664150abbe1673eebda9f23b297a4', 'scheduled', 'draughts', '\x0a29746f75726e616d656e745f30363634313530616263323533613136376532363431316330326530326612226170705f3036363431353061626265313637336565626461396632336232393761341aab010a0c53617475726461792063757012086b6e6f636b6f75741a086472617567687473200230024a177b226e6f5f636170747572655f6c696d6974223a34307d52117b227065725f6d6f76655f73223a36307d5a0608f09689da0662046f70656e688020703c780a800101880101a2010b08011205636f696e731864a2010b08021205636f696e731832a2010b08031205636f696e731819aa01067765656b6c79b20103555443c201027b7d22097363686564756c65643a0c0885cfe3d90610c0a3e3dc01', 1799506800000, 'tournament_0664150abc253a167e26411c02e02f');
INSERT INTO released_schema.tournaments VALUES ('tournament_0664150abd13f9592553ca102d4ccf', 'app_0664150abbe1673eebda9f23b297a4', 'scheduled', 'oware', '\x0a29746f75726e616d656e745f30363634313530616264313366393539323535336361313032643463636612226170705f3036363431353061626265313637336565626461396632336232393761341ac7010a13416c6c2d646179206f77617265206172656e6112056172656e611a056f77617265200230024a287b2272657065746974696f6e73223a322c226e6f5f636170747572655f6c696d6974223a3130307d52117b227065725f6d6f76655f73223a36307d5a060885f2e8d90662046f70656e688020703c780a800101980180a305a2010b08011205636f696e731864a2010b08021205636f696e731832a2010b08031205636f696e731819aa01056461696c79b20103555443ba01060885cfe3d906c201027b7d22097363686564756c65643a0c0885cfe3d90610809b80f701', 1798977797000, NULL);
INSERT INTO released_schema.tournaments VALUES ('tournament_0664150abbff2cc07ce2babdae79ba', 'app_0664150abbe1673eebda9f23b297a4', 'running', 'oware', '\x0a29746f75726e616d656e745f30363634313530616262666632636330376365326261626461653739626112226170705f3036363431353061626265313637336565626461396632336232393761341abe010a13416c6c2d646179206f77617265206172656e6112056172656e611a056f77617265200230024a287b2272657065746974696f6e73223a322c226e6f5f636170747572655f6c696d6974223a3130307d52117b227065725f6d6f76655f73223a36307d5a060885cfe3d90662046f70656e688020703c780a800101980180a305a2010b08011205636f696e731864a2010b08021205636f696e731832a2010b08031205636f696e731819aa01056461696c79b20103555443c201027b7d220772756e6e696e673a0c0885cfe3d9061080fbbdd801420c0885cfe3d90610809286f6014a0c0885f2e8d90610809286f6016229746f75726e616d656e745f303636343135306162643133663935393235353363613130326434636366', 1798977797516, 'tournament_0664150abbff2cc07ce2babdae79ba');
INSERT INTO released_schema.tournaments VALUES ('tournament_0664150ac30f558316b319413b0328', 'app_0664150abcb7b1cb08dd385fb2fe25', 'finished', 'oware', '\x0a29746f75726e616d656e745f30363634313530616333306635353833313662333139343133623033323812226170705f3036363431353061626362376231636230386464333835666232666532351a7e0a03437570120573776973731a056f77617265200230024a287b2272657065746974696f6e73223a322c226e6f5f636170747572655f6c696d6974223a3130307d52117b227065725f6d6f76655f73223a36307d62046f70656e688020703c800101900101a2010b08011205636f696e731805b20103555443c201027b7d220866696e6973686564280130023a0c0885cfe3d906108088f0b203420c0885cfe3d90610c0e6f1bc03520b0886cfe3d90610c0c39307', NULL, 'tournament_0664150ac30f558316b319413b0328');
INSERT INTO released_schema.tournaments VALUES ('tournament_0664150ac57107aabdad4bcd246600', 'app_0664150abcb7b1cb08dd385fb2fe25', 'running', 'oware', '\x0a29746f75726e616d656e745f30363634313530616335373130376161626461643462636432343636303012226170705f3036363431353061626362376231636230386464333835666232666532351a81010a0343757012086b6e6f636b6f75741a056f77617265200230024a287b2272657065746974696f6e73223a322c226e6f5f636170747572655f6c696d6974223a3130307d52117b227065725f6d6f76655f73223a36307d62046f70656e688020703c800101900101a2010b08011205636f696e731807b20103555443c201027b7d220772756e6e696e67280130023a0b0886cfe3d9061080b2b620420b0886cfe3d90610c0eccf26', NULL, 'tournament_0664150ac57107aabdad4bcd246600');
ALTER TABLE ONLY released_schema.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY released_schema.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (tournament_id, player_id);
ALTER TABLE ONLY released_schema.entry_receipts
    ADD CONSTRAINT entry_receipts_pkey PRIMARY KEY (app_id, player_id, idempotency_key);
ALTER TABLE ONLY released_schema.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (tournament_id, round, number);
ALTER TABLE ONLY released_schema.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (app_id, player_id);
ALTER TABLE ONLY released_schema.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (app_id, player_id, league);
ALTER TABLE ONLY released_schema.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.waiting
    ADD CONSTRAINT waiting_pkey PRIMARY KEY (id);
CREATE INDEX entrants_by_partner ON released_schema.entrants USING btree (partner_id, tournament_id);
CREATE INDEX entrants_by_player ON released_schema.entrants USING btree (player_id, tournament_id);
CREATE INDEX entrants_by_seed ON released_schema.entrants USING btree (tournament_id, seed);
CREATE INDEX entrants_in_order ON released_schema.entrants USING btree (tournament_id, rank, seed);
CREATE INDEX entry_receipts_by_age ON released_schema.entry_receipts USING btree (created_at);
CREATE INDEX outbox_due ON released_schema.outbox USING btree (receiver, send_at);
CREATE INDEX pairings_open ON released_schema.pairings USING btree (tournament_id, round, number, ask_at) WHERE (ask_at IS NOT NULL);
CREATE INDEX pairings_to_ask ON released_schema.pairings USING btree (ask_at) WHERE (ask_at IS NOT NULL);
CREATE INDEX tickets_by_expiry ON released_schema.tickets USING btree (expires_at);
CREATE INDEX tickets_of_app ON released_schema.tickets USING btree (app_id, id);
CREATE INDEX tickets_of_match ON released_schema.tickets USING btree (match_id);
CREATE INDEX tickets_of_player ON released_schema.tickets USING btree (app_id, player_id, id);
CREATE INDEX tournaments_by_status ON released_schema.tournaments USING btree (app_id, status, id);
CREATE INDEX tournaments_due ON released_schema.tournaments USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX tournaments_of_app ON released_schema.tournaments USING btree (app_id, id);
CREATE UNIQUE INDEX tournaments_once ON released_schema.tournaments USING btree (app_id, idempotency_key);
CREATE INDEX waiting_by_expiry ON released_schema.waiting USING btree (expires_at);
CREATE INDEX waiting_by_rating ON released_schema.waiting USING btree (queue, rating, id);
CREATE UNIQUE INDEX waiting_once ON released_schema.waiting USING btree (app_id, player_id, game);
