CREATE SCHEMA released_schema;
CREATE TABLE released_schema.alembic_version (
    version_num character varying(32) NOT NULL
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
    expires_at bigint NOT NULL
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
    bots_at bigint
);
INSERT INTO released_schema.alembic_version VALUES ('0001');
INSERT INTO released_schema.players VALUES ('app_066372882a232ef7d73904ebd64ba7', 'player_066372882aa2b2036fedcd2691b2b4', true, false, 1);
INSERT INTO released_schema.players VALUES ('app_066372882a232ef7d73904ebd64ba7', 'player_066372882aaca7367c453e309a2586', false, true, 1);
INSERT INTO released_schema.players VALUES ('app_066372882a232ef7d73904ebd64ba7', 'player_066372882a7f5aaf7d9c8611a197d5', false, false, 0);
INSERT INTO released_schema.players VALUES ('app_066372882a232ef7d73904ebd64ba7', 'player_066372882a95e023243f317fe19134', false, false, 0);
INSERT INTO released_schema.ratings VALUES ('app_066372882a232ef7d73904ebd64ba7', 'player_066372882aa2b2036fedcd2691b2b4', 'cup', 1419, 1798193422717000);
INSERT INTO released_schema.ratings VALUES ('app_066372882a232ef7d73904ebd64ba7', 'player_066372882a7f5aaf7d9c8611a197d5', 'cup', 1751, 1798193422776000);
INSERT INTO released_schema.ratings VALUES ('app_066372882a232ef7d73904ebd64ba7', 'player_066372882a95e023243f317fe19134', 'cup', 1395, 1798193422776000);
INSERT INTO released_schema.tickets VALUES ('ticket_066372882cf5bb4490f63a2eee5c82', 'app_066372882a232ef7d73904ebd64ba7', 'player_066372882a7f5aaf7d9c8611a197d5', '\x0a05636865737310022a277b226e6f5f636170747572655f6c696d6974223a35302c2272657065746974696f6e73223a337d', 4, NULL, 1500, '', 1798193422333, 1798193422362, 1798193722333);
ALTER TABLE ONLY released_schema.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY released_schema.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (app_id, player_id);
ALTER TABLE ONLY released_schema.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (app_id, player_id, league);
ALTER TABLE ONLY released_schema.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.waiting
    ADD CONSTRAINT waiting_pkey PRIMARY KEY (id);
CREATE INDEX outbox_due ON released_schema.outbox USING btree (receiver, send_at);
CREATE INDEX tickets_by_expiry ON released_schema.tickets USING btree (expires_at);
CREATE INDEX tickets_of_app ON released_schema.tickets USING btree (app_id, id);
CREATE INDEX tickets_of_match ON released_schema.tickets USING btree (match_id);
CREATE INDEX tickets_of_player ON released_schema.tickets USING btree (app_id, player_id, id);
CREATE INDEX waiting_by_expiry ON released_schema.waiting USING btree (expires_at);
CREATE INDEX waiting_by_rating ON released_schema.waiting USING btree (queue, rating, id);
CREATE UNIQUE INDEX waiting_once ON released_schema.waiting USING btree (app_id, player_id, game);
