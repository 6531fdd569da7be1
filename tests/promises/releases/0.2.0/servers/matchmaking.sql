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
INSERT INTO released_schema.entrants VALUES ('tournament_0664140aa97bc692d372d9c7972e4a', 'player_0664140aa016ea68061c0333ec590d', NULL, 1, 1, '{"id":"player_0664140aa016ea68061c0333ec590d","seed":1,"rating":1500,"card":[[1,1,"played",1.0,["player_0664140aa8467b0952117e4425ba7c"],true,false,null]],"free_since":1798887101394,"points":1.0,"tiebreaks":{"buchholz":0.0,"sonneborn_berger":0.0},"working":[[1,1.0,{"buchholz":0.0,"sonneborn_berger":0.0}]]}');
INSERT INTO released_schema.entrants VALUES ('tournament_0664140aa97bc692d372d9c7972e4a', 'player_0664140aa8467b0952117e4425ba7c', NULL, 2, 2, '{"id":"player_0664140aa8467b0952117e4425ba7c","seed":2,"rating":1500,"card":[[1,1,"played",0.0,["player_0664140aa016ea68061c0333ec590d"],false,false,null]],"free_since":1798887101394,"rank":2,"points":0.0,"tiebreaks":{"buchholz":1.0,"sonneborn_berger":0.0},"working":[[1,0.0,{"buchholz":1.0,"sonneborn_berger":0.0}]]}');
INSERT INTO released_schema.entrants VALUES ('tournament_0664140aac5897a767fc3d30433975', 'player_0664140aa016ea68061c0333ec590d', NULL, 1, 1, '{"id":"player_0664140aa016ea68061c0333ec590d","seed":1,"rating":1500,"busy":true,"free_since":1798887101463}');
INSERT INTO released_schema.entrants VALUES ('tournament_0664140aac5897a767fc3d30433975', 'player_0664140aa8467b0952117e4425ba7c', NULL, 2, 1, '{"id":"player_0664140aa8467b0952117e4425ba7c","seed":2,"rating":1500,"busy":true,"free_since":1798887101471}');
INSERT INTO released_schema.pairings VALUES ('tournament_0664140aa97bc692d372d9c7972e4a', 1, 1, '{"round":1,"table":1,"sides":["player_0664140aa016ea68061c0333ec590d","player_0664140aa8467b0952117e4425ba7c"],"games":[{"match_id":"match_0664140aaa1f6e67204dc4e94d0f25","sides":["player_0664140aa016ea68061c0333ec590d","player_0664140aa8467b0952117e4425ba7c"],"state":"played","ranks":{"player_0664140aa016ea68061c0333ec590d":1,"player_0664140aa8467b0952117e4425ba7c":2}}]}', NULL);
INSERT INTO released_schema.pairings VALUES ('tournament_0664140aac5897a767fc3d30433975', 1, 1, '{"round":1,"table":1,"sides":["player_0664140aa016ea68061c0333ec590d","player_0664140aa8467b0952117e4425ba7c"],"games":[{"match_id":"match_0664140aacad1c4ce9ef30bdc46e93","sides":["player_0664140aa016ea68061c0333ec590d","player_0664140aa8467b0952117e4425ba7c"]}]}', 1798887116474);
INSERT INTO released_schema.players VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'player_0664140aa0043ecf8ccd14721ab3d9', false, false, 0);
INSERT INTO released_schema.players VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'player_0664140aa0221737e14976afaf34ed', true, false, 1);
INSERT INTO released_schema.players VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'player_0664140aa02c0af4f396a0cf963224', false, true, 1);
INSERT INTO released_schema.players VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'player_0664140aa016ea68061c0333ec590d', false, false, 0);
INSERT INTO released_schema.players VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'player_0664140aa8467b0952117e4425ba7c', false, false, 0);
INSERT INTO released_schema.ratings VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'player_0664140aa0221737e14976afaf34ed', 'cup', 1411, 1798887101113001);
INSERT INTO released_schema.ratings VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'player_0664140aa0043ecf8ccd14721ab3d9', 'cup', 1751, 1798887101131000);
INSERT INTO released_schema.ratings VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'player_0664140aa016ea68061c0333ec590d', 'cup', 1395, 1798887101131000);
INSERT INTO released_schema.tickets VALUES ('ticket_0664140aa51b2560b7ca9c6bcb8ee9', 'app_0664140a9fc68569d6e9e1f8d2b475', 'player_0664140aa0043ecf8ccd14721ab3d9', '\x0a05636865737310022a277b226e6f5f636170747572655f6c696d6974223a35302c2272657065746974696f6e73223a337d', 4, NULL, 1500, '', 1798887100979, 1798887100994, 1798887400979, NULL);
INSERT INTO released_schema.tournaments VALUES ('tournament_0664140a9f0363fa23327f824861ea', 'app_0664140a9ea08e2be7281e65d6536c', 'scheduled', 'draughts', '\x0a29746f75726e616d656e745f30363634313430613966303336336661323333323766383234383631656112226170705f3036363431343061396561303865326265373238316536356436353336631aab010a0c53617475726461792063757012086b6e6f636b6f75741a086472617567687473200230024a177b226e6f5f636170747572655f6c696d6974223a34307d52117b227065725f6d6f76655f73223a36307d5a0608f09689da0662046f70656e688020703c780a800101880101a2010b08011205636f696e731864a2010b08021205636f696e731832a2010b08031205636f696e731819aa01067765656b6c79b20103555443c201027b7d22097363686564756c65643a0c08bcade3d90610c0d1f39702', 1799506800000, 'tournament_0664140a9f0363fa23327f824861ea');
INSERT INTO released_schema.tournaments VALUES ('tournament_0664140aa21d503fc2cc8d4b0fb786', 'app_0664140a9ea08e2be7281e65d6536c', 'scheduled', 'oware', '\x0a29746f75726e616d656e745f30363634313430616132316435303366633263633864346230666237383612226170705f3036363431343061396561303865326265373238316536356436353336631ac7010a13416c6c2d646179206f77617265206172656e6112056172656e611a056f77617265200230024a287b2272657065746974696f6e73223a322c226e6f5f636170747572655f6c696d6974223a3130307d52117b227065725f6d6f76655f73223a36307d5a0608bcd0e8d90662046f70656e688020703c780a800101980180a305a2010b08011205636f696e731864a2010b08021205636f696e731832a2010b08031205636f696e731819aa01056461696c79b20103555443ba010608bcade3d906c201027b7d22097363686564756c65643a0c08bcade3d90610c0c3aef502', 1798973500000, NULL);
INSERT INTO released_schema.tournaments VALUES ('tournament_0664140a9ed7085f5dcdcebe46c66d', 'app_0664140a9ea08e2be7281e65d6536c', 'running', 'oware', '\x0a29746f75726e616d656e745f30363634313430613965643730383566356463646365626534366336366412226170705f3036363431343061396561303865326265373238316536356436353336631abe010a13416c6c2d646179206f77617265206172656e6112056172656e611a056f77617265200230024a287b2272657065746974696f6e73223a322c226e6f5f636170747572655f6c696d6974223a3130307d52117b227065725f6d6f76655f73223a36307d5a0608bcade3d90662046f70656e688020703c780a800101980180a305a2010b08011205636f696e731864a2010b08021205636f696e731832a2010b08031205636f696e731819aa01056461696c79b20103555443c201027b7d220772756e6e696e673a0c08bcade3d90610c0a4919302420c08bcade3d9061080bff1f4024a0c08bcd0e8d9061080bff1f4026229746f75726e616d656e745f303636343134306161323164353033666332636338643462306662373836', 1798973500782, 'tournament_0664140a9ed7085f5dcdcebe46c66d');
INSERT INTO released_schema.tournaments VALUES ('tournament_0664140aa97bc692d372d9c7972e4a', 'app_0664140a9fc68569d6e9e1f8d2b475', 'finished', 'oware', '\x0a29746f75726e616d656e745f30363634313430616139376263363932643337326439633739373265346112226170705f3036363431343061396663363835363964366539653166386432623437351a7e0a03437570120573776973731a056f77617265200230024a287b2272657065746974696f6e73223a322c226e6f5f636170747572655f6c696d6974223a3130307d52117b227065725f6d6f76655f73223a36307d62046f70656e688020703c800101900101a2010b08011205636f696e731805b20103555443c201027b7d220866696e6973686564280130023a0c08bdade3d9061080bfdf8001420c08bdade3d90610c0cac38f01520c08bdade3d90610c083a1be01', NULL, 'tournament_0664140aa97bc692d372d9c7972e4a');
INSERT INTO released_schema.tournaments VALUES ('tournament_0664140aac5897a767fc3d30433975', 'app_0664140a9fc68569d6e9e1f8d2b475', 'running', 'oware', '\x0a29746f75726e616d656e745f30363634313430616163353839376137363766633364333034333339373512226170705f3036363431343061396663363835363964366539653166386432623437351a81010a0343757012086b6e6f636b6f75741a056f77617265200230024a287b2272657065746974696f6e73223a322c226e6f5f636170747572655f6c696d6974223a3130307d52117b227065725f6d6f76655f73223a36307d62046f70656e688020703c800101900101a2010b08011205636f696e731807b20103555443c201027b7d220772756e6e696e67280130023a0c08bdade3d90610808db2da01420c08bdade3d9061080d582e201', NULL, 'tournament_0664140aac5897a767fc3d30433975');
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
