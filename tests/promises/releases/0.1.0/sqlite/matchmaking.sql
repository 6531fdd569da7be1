BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE outbox (
	id TEXT NOT NULL, 
	receiver TEXT NOT NULL, 
	topic TEXT NOT NULL, 
	body TEXT NOT NULL, 
	request_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	send_at BIGINT NOT NULL, 
	sends INTEGER NOT NULL, 
	failures INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE players (
	app_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	erased BOOLEAN NOT NULL, 
	sequence BIGINT NOT NULL, 
	PRIMARY KEY (app_id, player_id)
);
INSERT INTO "players" VALUES('app_06637287c0293306f89b7096279509','player_06637287c054fff1284f325a21fe57',0,0,0);
INSERT INTO "players" VALUES('app_06637287c0293306f89b7096279509','player_06637287c067c9c25031d8fa886749',0,0,0);
INSERT INTO "players" VALUES('app_06637287c0293306f89b7096279509','player_06637287c072f16e2df5129f093001',1,0,1);
INSERT INTO "players" VALUES('app_06637287c0293306f89b7096279509','player_06637287c07edd0214a610bf292abf',0,1,1);
CREATE TABLE ratings (
	app_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	league TEXT NOT NULL, 
	rating INTEGER NOT NULL, 
	sequence BIGINT NOT NULL, 
	PRIMARY KEY (app_id, player_id, league)
);
INSERT INTO "ratings" VALUES('app_06637287c0293306f89b7096279509','player_06637287c054fff1284f325a21fe57','cup',1751,1798193415705000);
INSERT INTO "ratings" VALUES('app_06637287c0293306f89b7096279509','player_06637287c067c9c25031d8fa886749','cup',1395,1798193415705000);
INSERT INTO "ratings" VALUES('app_06637287c0293306f89b7096279509','player_06637287c072f16e2df5129f093001','cup',1411,1798193415694000);
CREATE TABLE tickets (
	id TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	terms BLOB NOT NULL, 
	status INTEGER NOT NULL, 
	match_id TEXT, 
	rating INTEGER NOT NULL, 
	idempotency_key TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	changed_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tickets" VALUES('ticket_06637287c3519c066fb7d4371408d9','app_06637287c0293306f89b7096279509','player_06637287c054fff1284f325a21fe57',X'0A05636865737310022A277B226E6F5F636170747572655F6C696D6974223A35302C2272657065746974696F6E73223A337D',4,NULL,1500,'',1798193415410,1798193415432,1798193715410);
CREATE TABLE waiting (
	id TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	queue TEXT NOT NULL, 
	seats INTEGER NOT NULL, 
	rating INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	bots_at BIGINT, 
	PRIMARY KEY (id)
);
CREATE INDEX tickets_by_expiry ON tickets (expires_at);
CREATE INDEX tickets_of_app ON tickets (app_id, id);
CREATE INDEX tickets_of_match ON tickets (match_id);
CREATE INDEX tickets_of_player ON tickets (app_id, player_id, id);
CREATE INDEX waiting_by_expiry ON waiting (expires_at);
CREATE INDEX waiting_by_rating ON waiting (queue, rating, id);
CREATE UNIQUE INDEX waiting_once ON waiting (app_id, player_id, game);
CREATE INDEX outbox_due ON outbox (receiver, send_at);
COMMIT;
