BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE apps (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	signing_secret TEXT NOT NULL, 
	guests BOOLEAN NOT NULL, 
	guests_ranked BOOLEAN NOT NULL, 
	players_may_rename BOOLEAN NOT NULL, 
	demo BOOLEAN NOT NULL, 
	hooked BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "apps" VALUES('app_06637287bfd6d235aeb5e8ca9350ed','demo','62ae9d709d9526fce91c711bb860dc4b8f179bfc3c1314421de1267cd516ea48',1,1,1,1,0,1798193415182);
INSERT INTO "apps" VALUES('app_06637287c0293306f89b7096279509','Test app','24187e226e0acadc078e7924c45e924e6b7b0d3bd897595279511536df07589f',1,0,1,0,1,1798193415203);
CREATE TABLE deliveries (
	id TEXT NOT NULL, 
	webhook_id TEXT NOT NULL, 
	event_id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	data TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	due_at BIGINT NOT NULL, 
	status TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	attempted_at BIGINT, 
	response_status INTEGER, 
	error TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "deliveries" VALUES('delivery_06637287c3f85228e99548ffce8d11','webhook_06637287c089d6ef97b7a21146b722','event_4686fa9c4eeebe79451eae42e345fc','match.finished','{"match_id":"match_06637287c3d2ccb9ceadcacfa982e2","game":"oware","mode":"ranked","league":"cup","status":"finished","version":2,"metadata":{},"seats":[{"player_id":"player_06637287c054fff1284f325a21fe57","bot":null},{"player_id":"player_06637287c067c9c25031d8fa886749","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798193415452,9007199254740992,'delivered',1,1798193415684,204,NULL);
INSERT INTO "deliveries" VALUES('delivery_06637287c43922419a92060ea97d95','webhook_06637287c089d6ef97b7a21146b722','event_da16abdb839d9f554e152395f46820','match.finished','{"match_id":"match_06637287c40c2982acd59e2e2b8337","game":"oware","mode":"ranked","league":"cup","status":"finished","version":2,"metadata":{},"seats":[{"player_id":"player_06637287c054fff1284f325a21fe57","bot":null},{"player_id":"player_06637287c067c9c25031d8fa886749","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798193415469,9007199254740992,'delivered',1,1798193415701,204,NULL);
INSERT INTO "deliveries" VALUES('delivery_06637287c480bdbae0f8f471dff113','webhook_06637287c089d6ef97b7a21146b722','event_506d3bcbe3e4a0cb2f94d2d9b0ed20','match.finished','{"match_id":"match_06637287c461bd33dce571b4f07d10","game":"oware","mode":"ranked","league":"cup","status":"finished","version":2,"metadata":{},"seats":[{"player_id":"player_06637287c054fff1284f325a21fe57","bot":null},{"player_id":"player_06637287c072f16e2df5129f093001","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798193415487,9007199254740992,'delivered',1,1798193415700,204,NULL);
INSERT INTO "deliveries" VALUES('delivery_06637287c4b464135cac6f1eb3fcba','webhook_06637287c089d6ef97b7a21146b722','event_7b1a202a0e5b0728674f6d60d1d03d','match.finished','{"match_id":"match_06637287c48c9c44a5709f1fb7e530","game":"oware","mode":"ranked","league":"cup","status":"finished","version":2,"metadata":{},"seats":[{"player_id":"player_06637287c054fff1284f325a21fe57","bot":null},{"player_id":"player_06637287c07edd0214a610bf292abf","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798193415500,9007199254740992,'delivered',1,1798193415701,204,NULL);
CREATE TABLE inventories (
	player_id TEXT NOT NULL, 
	item TEXT NOT NULL, 
	quantity BIGINT NOT NULL, 
	PRIMARY KEY (player_id, item), 
	CONSTRAINT never_below_zero CHECK (quantity >= 0)
);
INSERT INTO "inventories" VALUES('player_06637287c054fff1284f325a21fe57','coins',4);
INSERT INTO "inventories" VALUES('player_06637287c054fff1284f325a21fe57','bomb',1);
CREATE TABLE keys (
	hash TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	secret BOOLEAN NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "keys" VALUES('5667be8aa88bad4895fc47259664071589c3e9c71ec6310582a02963de60ebec','app_06637287bfd6d235aeb5e8ca9350ed',0,9007199254740992);
INSERT INTO "keys" VALUES('91ae7a005199a8eab76526f9e1ecc4830b4775d0cc1760489823b6df1e5e062d','app_06637287bfd6d235aeb5e8ca9350ed',1,9007199254740992);
INSERT INTO "keys" VALUES('9de3d0571359506709cdd26ce81ab5a8e820902797048d98bfdbf6daf3dfb52f','app_06637287c0293306f89b7096279509',0,9007199254740992);
INSERT INTO "keys" VALUES('758d69803426e0c923681a55af08da9ea994d207fffd8ae2f598013831147d33','app_06637287c0293306f89b7096279509',1,9007199254740992);
CREATE TABLE leagues (
	app_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	terms TEXT NOT NULL, 
	PRIMARY KEY (app_id, id)
);
INSERT INTO "leagues" VALUES('app_06637287c0293306f89b7096279509','cup','{"id":"cup","game":"oware","seats":2,"options":{},"clock":{"per_move_s":60},"metric":"rating","timezone":"Africa/Lagos","built_in":false}');
CREATE TABLE ledger (
	player_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	item TEXT NOT NULL, 
	change BIGINT NOT NULL, 
	balance BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	match_id TEXT, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, id)
);
INSERT INTO "ledger" VALUES('player_06637287c054fff1284f325a21fe57','entry_06637287c1e22544d29e81f8dcd00e','coins',10,10,'grant',NULL,1798193415316);
INSERT INTO "ledger" VALUES('player_06637287c054fff1284f325a21fe57','entry_06637287c1f82844fd4fd344574174','coins',-6,4,'purchase',NULL,1798193415321);
INSERT INTO "ledger" VALUES('player_06637287c054fff1284f325a21fe57','entry_06637287c1f88741f7835fa7020301','bomb',2,2,'purchase',NULL,1798193415321);
INSERT INTO "ledger" VALUES('player_06637287c054fff1284f325a21fe57','entry_06637287c23216196f954eb24a8dec','bomb',-1,1,'move','match_06637287c202792484f39a65082360',1798193415336);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	league TEXT, 
	status TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	to_act INTEGER NOT NULL, 
	due_at BIGINT, 
	join_code TEXT, 
	created_at BIGINT NOT NULL, 
	terms TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('match_06637287c202792484f39a65082360','app_06637287c0293306f89b7096279509','bead-match',NULL,'active',2,1,1800792000000,NULL,1798193415326,'{"game":"bead-match","rules_version":1,"seed":"05520c8a185eda1907487d36075b2751d93109a3ecd7133d9a7f5745094647e7","options":{"moves":12,"target":500,"store":true},"origin":"player","created_at":1798193415326,"metadata":{}}');
INSERT INTO "matches" VALUES('match_06637287c23daffa20bb345f299c9f','app_06637287c0293306f89b7096279509','trivia',NULL,'active',1,1,1800792000000,NULL,1798193415399,'{"game":"trivia","rules_version":1,"seed":"4a3a4c0079b27a1951d77aa32fd291d1f62ac15fe97a4270d0448f871f710d5c","options":{"pack":"quiz","count":1,"category":null,"difficulty":null},"origin":"player","created_at":1798193415399,"pack_hash":"82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646","metadata":{}}');
INSERT INTO "matches" VALUES('match_06637287c3d2ccb9ceadcacfa982e2','app_06637287c0293306f89b7096279509','oware','cup','finished',2,0,NULL,NULL,1798193415445,'{"game":"oware","rules_version":1,"seed":"fd1062a7194ea297a9df20cd979b3b5c2372f9b9c25378c80fbb568db6dba257","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798193415445,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}');
INSERT INTO "matches" VALUES('match_06637287c40c2982acd59e2e2b8337','app_06637287c0293306f89b7096279509','oware','cup','finished',3,0,NULL,NULL,1798193415460,'{"game":"oware","rules_version":1,"seed":"47ec1334bf266590ec55e0c73964f2d6abab9bd1fae2df3ad929dd0e9373f55f","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798193415460,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}');
INSERT INTO "matches" VALUES('match_06637287c461bd33dce571b4f07d10','app_06637287c0293306f89b7096279509','oware','cup','finished',2,0,NULL,NULL,1798193415481,'{"game":"oware","rules_version":1,"seed":"6bae615da9a03754f337ad64a56f7c5281bb83b3a99c05cba4b0e5f608561bea","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798193415481,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}');
INSERT INTO "matches" VALUES('match_06637287c48c9c44a5709f1fb7e530','app_06637287c0293306f89b7096279509','oware','cup','finished',2,0,NULL,NULL,1798193415494,'{"game":"oware","rules_version":1,"seed":"1391e67d8d15e11ba95a009dcd2c537148195308fdb90d32cef60ccbe960fef2","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798193415494,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}');
INSERT INTO "matches" VALUES('match_06637287c8dfcc11fb23858892d205','app_06637287c0293306f89b7096279509','whot',NULL,'waiting',1,0,1798826400000,'3RNSWX',1798193415777,'{"game":"whot","rules_version":1,"seed":"4eaf81303a03329095fcfb509ab4429bdda6b6c082b4c522a8031bb70c1a9e6c","options":{"hand_size":5,"reshuffles":20,"defend":false,"pass_on":false},"origin":"player","created_at":1798193415777,"metadata":{},"join_code":"3RNSWX"}');
INSERT INTO "matches" VALUES('match_06637287c90fa085ab3010e8422a25','app_06637287c0293306f89b7096279509','tic-tac-toe','tic-tac-toe','active',3,2,1798193475797,NULL,1798193415790,'{"game":"tic-tac-toe","rules_version":1,"seed":"6790680ae2d8335663b78a1088a8915fed2022b988802a0026f991e437a9a91e","options":{},"origin":"app","created_at":1798193415790,"clock":{"per_move_s":60},"ranking":{"league":"tic-tac-toe","metric":"rating","timezone":"UTC"},"metadata":{}}');
CREATE TABLE outages (
	id TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	game TEXT NOT NULL, 
	began_at BIGINT NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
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
CREATE TABLE pack_contents (
	hash TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	language TEXT NOT NULL, 
	licence TEXT NOT NULL, 
	source TEXT NOT NULL, 
	size INTEGER NOT NULL, 
	content BLOB NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "pack_contents" VALUES('82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646','questions','en','','',1,X'7B226B696E64223A227175657374696F6E73222C226C616E6775616765223A22656E222C226C6963656E6365223A22222C22736F75726365223A22222C226974656D73223A5B0A7B227175657374696F6E223A22576861742069732032202B20323F222C22636F72726563745F616E73776572223A2234222C22696E636F72726563745F616E7377657273223A5B2233222C2235222C223232225D7D0A5D7D0A');
CREATE TABLE packs (
	app_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	ranked_only BOOLEAN NOT NULL, 
	updated_at BIGINT NOT NULL, 
	PRIMARY KEY (app_id, name)
);
INSERT INTO "packs" VALUES('app_06637287c0293306f89b7096279509','quiz','82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646',0,1798193415273);
CREATE TABLE players (
	id TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	identity TEXT, 
	name TEXT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	erased BOOLEAN NOT NULL, 
	sequence BIGINT NOT NULL, 
	tickets_version BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('player_06637287c054fff1284f325a21fe57','app_06637287c0293306f89b7096279509','x:user-6735b16399a0','Player 0',0,0,0,2,1798193415214);
INSERT INTO "players" VALUES('player_06637287c067c9c25031d8fa886749','app_06637287c0293306f89b7096279509','x:user-a5c442354a19','Player 1',0,0,0,0,1798193415219);
INSERT INTO "players" VALUES('player_06637287c072f16e2df5129f093001','app_06637287c0293306f89b7096279509','x:user-c262b5761c00','Player 2',1,0,1,0,1798193415222);
INSERT INTO "players" VALUES('player_06637287c07edd0214a610bf292abf','app_06637287c0293306f89b7096279509',NULL,'Former player',0,1,1,0,1798193415225);
INSERT INTO "players" VALUES('player_06637287c8bdb0d95656aed369c5d2','app_06637287c0293306f89b7096279509','d:3fd8439cc8099653ab801fe269c1cdc6ce0171c4d4a7fb74b3fd8fe4bf0c0a7c','Guest 9081',0,0,0,0,1798193415765);
CREATE TABLE prices (
	app_id TEXT NOT NULL, 
	item TEXT NOT NULL, 
	price BIGINT NOT NULL, 
	PRIMARY KEY (app_id, item)
);
INSERT INTO "prices" VALUES('app_06637287bfd6d235aeb5e8ca9350ed','bomb',20);
INSERT INTO "prices" VALUES('app_06637287bfd6d235aeb5e8ca9350ed','colour_clear',30);
INSERT INTO "prices" VALUES('app_06637287bfd6d235aeb5e8ca9350ed','continue',40);
INSERT INTO "prices" VALUES('app_06637287bfd6d235aeb5e8ca9350ed','extra_moves',25);
INSERT INTO "prices" VALUES('app_06637287bfd6d235aeb5e8ca9350ed','shuffle',10);
INSERT INTO "prices" VALUES('app_06637287c0293306f89b7096279509','bomb',3);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	revision BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798193418888,0);
CREATE TABLE receipts (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	status INTEGER NOT NULL, 
	body BLOB NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "receipts" VALUES('abf8a5a0d44bb5b0b65b830a38ce43a772377577','','6cfa2b45cef5d7419ea63e5e44d2d853e8955a84',201,X'7B226974656D73223A7B22636F696E73223A31307D7D',1798193415316);
CREATE TABLE seats (
	player_id TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	joined BOOLEAN NOT NULL, 
	version INTEGER NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, match_id)
);
INSERT INTO "seats" VALUES('player_06637287c054fff1284f325a21fe57','match_06637287c202792484f39a65082360',0,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_06637287c054fff1284f325a21fe57','match_06637287c23daffa20bb345f299c9f',0,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_06637287c054fff1284f325a21fe57','match_06637287c3d2ccb9ceadcacfa982e2',0,1,1,1798193415449);
INSERT INTO "seats" VALUES('player_06637287c067c9c25031d8fa886749','match_06637287c3d2ccb9ceadcacfa982e2',1,1,1,1798193415449);
INSERT INTO "seats" VALUES('player_06637287c054fff1284f325a21fe57','match_06637287c40c2982acd59e2e2b8337',0,1,1,1798193415505);
INSERT INTO "seats" VALUES('player_06637287c067c9c25031d8fa886749','match_06637287c40c2982acd59e2e2b8337',1,1,1,1798193415505);
INSERT INTO "seats" VALUES('player_06637287c054fff1284f325a21fe57','match_06637287c461bd33dce571b4f07d10',0,1,1,1798193415484);
INSERT INTO "seats" VALUES('player_06637287c072f16e2df5129f093001','match_06637287c461bd33dce571b4f07d10',1,1,1,1798193415484);
INSERT INTO "seats" VALUES('player_06637287c054fff1284f325a21fe57','match_06637287c48c9c44a5709f1fb7e530',0,1,1,1798193415498);
INSERT INTO "seats" VALUES('player_06637287c07edd0214a610bf292abf','match_06637287c48c9c44a5709f1fb7e530',1,1,1,1798193415498);
INSERT INTO "seats" VALUES('player_06637287c8bdb0d95656aed369c5d2','match_06637287c8dfcc11fb23858892d205',0,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_06637287c054fff1284f325a21fe57','match_06637287c90fa085ab3010e8422a25',0,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_06637287c067c9c25031d8fa886749','match_06637287c90fa085ab3010e8422a25',1,1,1,9007199254740992);
CREATE TABLE steps (
	match_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	mover INTEGER, 
	move TEXT, 
	standing TEXT NOT NULL, 
	events TEXT NOT NULL, 
	state BLOB NOT NULL, 
	PRIMARY KEY (match_id, version)
);
INSERT INTO "steps" VALUES('match_06637287c202792484f39a65082360',1,1798193415326,NULL,NULL,'{"status":"active","seats":[{"player":"player_06637287c054fff1284f325a21fe57"}],"to_act":[0],"timing":{"since":1798193415326},"phase_since":1,"moved":[0],"started_at":1798193415326}','[["{\"type\":\"started\",\"seat\":null}",[],""]]',X'01E77A3FAF9AAA626561642D6D61746368010183A56D6F7665730CA6746172676574CD01F4A573746F7265C390C42005520C8A185EDA1907487D36075B2751D93109A3ECD7133D9A7F5745094647E731A0C085A5626F617264D93159525052504252425947475259505942425959475242595247474242474247524247595047425059595042474759525959A573636F726500AA6D6F7665735F6C6566740CAD626F6F73746572735F6C6566740AA6736372697074A0');
INSERT INTO "steps" VALUES('match_06637287c202792484f39a65082360',2,1798193415333,0,'{"seat":0,"move":{"type":"bomb","at":"d4"},"by":"player","digest":"e2330f64e0aa2e6f","item":"bomb"}','{"status":"active","seats":[{"player":"player_06637287c054fff1284f325a21fe57"}],"to_act":[0],"timing":{"since":1798193415333,"elapsed_ms":7},"phase_since":2,"moved":[2],"started_at":1798193415326}','[["{\"type\":\"wave\",\"seat\":0,\"combo\":1,\"cleared\":[\"c3\",\"d3\",\"e3\",\"c4\",\"d4\",\"e4\",\"c5\",\"d5\",\"e5\"],\"points\":90,\"refills\":\"YGGPPYPBY\",\"board\":[\"BGGYYYY\",\"PGGPBYP\",\"GBYPPGY\",\"BYGYRBB\",\"YBBPYGR\",\"BYGGRYP\",\"YRPRPBR\"]}",[],""],["{\"type\":\"wave\",\"seat\":0,\"combo\":2,\"cleared\":[\"d7\",\"e7\",\"f7\",\"g7\"],\"points\":80,\"refills\":\"RYYP\",\"board\":[\"BGGRYYP\",\"PGGPBYP\",\"GBYPPGY\",\"BYGYRBB\",\"YBBPYGR\",\"BYGGRYP\",\"YRPRPBR\"]}",[],""]]',X'0123E79BE49AAA626561642D6D61746368010183A56D6F7665730CA6746172676574CD01F4A573746F7265C390C42005520C8A185EDA1907487D36075B2751D93109A3ECD7133D9A7F5745094647E73EA0C085A5626F617264D93159525052504252425947475259505942425059475242594759524242474259505047595047475042595042474752595950A573636F7265CCAAAA6D6F7665735F6C6566740CAD626F6F73746572735F6C65667409A6736372697074A0');
INSERT INTO "steps" VALUES('match_06637287c23daffa20bb345f299c9f',1,1798193415399,NULL,NULL,'{"status":"active","seats":[{"player":"player_06637287c054fff1284f325a21fe57"}],"to_act":[0],"timing":{"since":1798193415399},"phase_since":1,"moved":[0],"started_at":1798193415399}','[["{\"type\":\"started\",\"seat\":null}",[],""]]',X'01349342879AA6747269766961010184A47061636BA47175697AA5636F756E7401A863617465676F7279C0AA646966666963756C7479C090C4204A3A4C0079B27A1951D77AA32FD291D1F62AC15FE97A4270D0448F871F710D5C04D94038323434303636326366306233393431366233623433653366343336363439313763393434613735346236663831353633623864623165316162376339363436C086A6636F6D696E6790A87175657374696F6E85A474657874AE576861742069732032202B20323FA76F7074696F6E7394A23232A134A133A135A6616E7377657201A863617465676F7279C0A46E6F7465C0A8616E73776572656400A673747265616B00A573636F726500A46C617374C0');
INSERT INTO "steps" VALUES('match_06637287c3d2ccb9ceadcacfa982e2',1,1798193415445,NULL,NULL,'{"status":"active","seats":[{"player":"player_06637287c054fff1284f325a21fe57"},{"player":"player_06637287c067c9c25031d8fa886749"}],"to_act":[0],"timing":{"since":1798193415445,"remaining_ms":[60000,60000],"running":[0]},"phase_since":1,"moved":[0,0],"started_at":1798193415445}','[["{\"type\":\"started\",\"seat\":null}",[],""]]',X'01C3A5BFFA9AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D69746490C420FD1062A7194EA297A9DF20CD979B3B5C2372F9B9C25378C80FBB568DB6DBA25700A0C086A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_06637287c3d2ccb9ceadcacfa982e2',2,1798193415449,NULL,'{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}','{"status":"finished","seats":[{"player":"player_06637287c054fff1284f325a21fe57"},{"player":"player_06637287c067c9c25031d8fa886749","status":"left"}],"timing":{"since":1798193415449,"elapsed_ms":4,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798193415445,"ended_at":1798193415449}','[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]',X'014AD71E1E9AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D6974649101C420FD1062A7194EA297A9DF20CD979B3B5C2372F9B9C25378C80FBB568DB6DBA25700A083A572616E6B73920102A673636F726573920000A6726561736F6EA872657369676E656486A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_06637287c40c2982acd59e2e2b8337',1,1798193415460,NULL,NULL,'{"status":"active","seats":[{"player":"player_06637287c054fff1284f325a21fe57"},{"player":"player_06637287c067c9c25031d8fa886749"}],"to_act":[0],"timing":{"since":1798193415460,"remaining_ms":[60000,60000],"running":[0]},"phase_since":1,"moved":[0,0],"started_at":1798193415460}','[["{\"type\":\"started\",\"seat\":null}",[],""]]',X'014D97DD419AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D69746490C42047EC1334BF266590EC55E0C73964F2D6ABAB9BD1FAE2DF3AD929DD0E9373F55F00A0C086A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_06637287c40c2982acd59e2e2b8337',2,1798193415465,NULL,'{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}','{"status":"finished","seats":[{"player":"player_06637287c054fff1284f325a21fe57"},{"player":"player_06637287c067c9c25031d8fa886749","status":"left"}],"timing":{"since":1798193415465,"elapsed_ms":5,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798193415460,"ended_at":1798193415465}','[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]',X'01C1E7E5B09AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D6974649101C42047EC1334BF266590EC55E0C73964F2D6ABAB9BD1FAE2DF3AD929DD0E9373F55F00A083A572616E6B73920102A673636F726573920000A6726561736F6EA872657369676E656486A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_06637287c461bd33dce571b4f07d10',1,1798193415481,NULL,NULL,'{"status":"active","seats":[{"player":"player_06637287c054fff1284f325a21fe57"},{"player":"player_06637287c072f16e2df5129f093001"}],"to_act":[0],"timing":{"since":1798193415481,"remaining_ms":[60000,60000],"running":[0]},"phase_since":1,"moved":[0,0],"started_at":1798193415481}','[["{\"type\":\"started\",\"seat\":null}",[],""]]',X'0122EBC16F9AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D69746490C4206BAE615DA9A03754F337AD64A56F7C5281BB83B3A99C05CBA4B0E5F608561BEA00A0C086A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_06637287c461bd33dce571b4f07d10',2,1798193415484,NULL,'{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}','{"status":"finished","seats":[{"player":"player_06637287c054fff1284f325a21fe57"},{"player":"player_06637287c072f16e2df5129f093001","status":"left"}],"timing":{"since":1798193415484,"elapsed_ms":3,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798193415481,"ended_at":1798193415484}','[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]',X'01D3C6E6A59AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D6974649101C4206BAE615DA9A03754F337AD64A56F7C5281BB83B3A99C05CBA4B0E5F608561BEA00A083A572616E6B73920102A673636F726573920000A6726561736F6EA872657369676E656486A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_06637287c48c9c44a5709f1fb7e530',1,1798193415494,NULL,NULL,'{"status":"active","seats":[{"player":"player_06637287c054fff1284f325a21fe57"},{"player":"player_06637287c07edd0214a610bf292abf"}],"to_act":[0],"timing":{"since":1798193415494,"remaining_ms":[60000,60000],"running":[0]},"phase_since":1,"moved":[0,0],"started_at":1798193415494}','[["{\"type\":\"started\",\"seat\":null}",[],""]]',X'01981A825C9AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D69746490C4201391E67D8D15E11BA95A009DCD2C537148195308FDB90D32CEF60CCBE960FEF200A0C086A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_06637287c48c9c44a5709f1fb7e530',2,1798193415498,NULL,'{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}','{"status":"finished","seats":[{"player":"player_06637287c054fff1284f325a21fe57"},{"player":"player_06637287c07edd0214a610bf292abf","status":"left"}],"timing":{"since":1798193415498,"elapsed_ms":4,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798193415494,"ended_at":1798193415498}','[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]',X'014B49EE7E9AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D6974649101C4201391E67D8D15E11BA95A009DCD2C537148195308FDB90D32CEF60CCBE960FEF200A083A572616E6B73920102A673636F726573920000A6726561736F6EA872657369676E656486A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_06637287c40c2982acd59e2e2b8337',3,1798193415505,NULL,NULL,'{"status":"finished","seats":[{"player":"player_06637287c054fff1284f325a21fe57"},{"player":"player_06637287c067c9c25031d8fa886749","status":"left"}],"timing":{"since":1798193415465,"elapsed_ms":5,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798193415460,"ended_at":1798193415465,"void_reason":"A test"}','[["{\"type\":\"voided\",\"seat\":null,\"reason\":\"A test\"}",[],""]]',X'01C1E7E5B09AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D6974649101C42047EC1334BF266590EC55E0C73964F2D6ABAB9BD1FAE2DF3AD929DD0E9373F55F00A083A572616E6B73920102A673636F726573920000A6726561736F6EA872657369676E656486A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_06637287c8dfcc11fb23858892d205',1,1798193415777,NULL,NULL,'{"status":"waiting","seats":[{"player":"player_06637287c8bdb0d95656aed369c5d2"},{"status":"open"}]}','[]',X'');
INSERT INTO "steps" VALUES('match_06637287c90fa085ab3010e8422a25',1,1798193415790,NULL,NULL,'{"status":"active","seats":[{"player":"player_06637287c054fff1284f325a21fe57"},{"player":"player_06637287c067c9c25031d8fa886749"}],"to_act":[0],"timing":{"since":1798193415790,"remaining_ms":[60000,60000],"running":[0]},"phase_since":1,"moved":[0,0],"started_at":1798193415790}','[["{\"type\":\"started\",\"seat\":null}",[],""]]',X'01DDA90FFB9AAB7469632D7461632D746F6501028090C4206790680AE2D8335663B78A1088A8915FED2022B988802A0026F991E437A9A91E00A0C082A5626F61726480A47475726E00');
INSERT INTO "steps" VALUES('match_06637287c90fa085ab3010e8422a25',2,1798193415797,0,'{"seat":0,"move":{"type":"place","at":"a1"},"by":"player","digest":"062da183df8eb551"}','{"status":"active","seats":[{"player":"player_06637287c054fff1284f325a21fe57"},{"player":"player_06637287c067c9c25031d8fa886749"}],"to_act":[1],"timing":{"since":1798193415797,"elapsed_ms":7,"remaining_ms":[60000,60000],"running":[1]},"phase_since":2,"moved":[2,0],"started_at":1798193415790}','[["{\"type\":\"place\",\"seat\":0,\"at\":\"a1\"}",[],""]]',X'013BF3E4109AAB7469632D7461632D746F6501028090C4206790680AE2D8335663B78A1088A8915FED2022B988802A0026F991E437A9A91E00A0C082A5626F61726481A2613100A47475726E01');
INSERT INTO "steps" VALUES('match_06637287c90fa085ab3010e8422a25',3,1798193415812,NULL,NULL,'{"status":"active","seats":[{"player":"player_06637287c054fff1284f325a21fe57"},{"player":"player_06637287c067c9c25031d8fa886749"}],"to_act":[1],"timing":{"since":1798193415797,"elapsed_ms":7,"remaining_ms":[60000,60000],"running":[1]},"phase_since":2,"moved":[2,0],"draw_offer":{"seat":0,"accepted":[0]},"offered":[0],"started_at":1798193415790}','[["{\"type\":\"draw_offered\",\"seat\":0}",[],""]]',X'013BF3E4109AAB7469632D7461632D746F6501028090C4206790680AE2D8335663B78A1088A8915FED2022B988802A0026F991E437A9A91E00A0C082A5626F61726481A2613100A47475726E01');
CREATE TABLE webhooks (
	id TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	events TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "webhooks" VALUES('webhook_06637287c089d6ef97b7a21146b722','app_06637287c0293306f89b7096279509','http://127.0.0.1:36153/hook','whsec_v6B9zjyyjsjt/b2r6b5fmqb3Yj/yfPv8BiyiHwhxiAM=','match.finished',1798193415227);
CREATE INDEX deliveries_by_age ON deliveries (created_at);
CREATE INDEX deliveries_due ON deliveries (webhook_id, due_at);
CREATE INDEX deliveries_log ON deliveries (webhook_id, id);
CREATE UNIQUE INDEX deliveries_once ON deliveries (webhook_id, event_id);
CREATE INDEX keys_by_app ON keys (app_id);
CREATE INDEX matches_by_app ON matches (app_id, id);
CREATE UNIQUE INDEX matches_by_code ON matches (app_id, join_code) WHERE join_code IS NOT NULL;
CREATE INDEX matches_by_league ON matches (app_id, league) WHERE league IS NOT NULL;
CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX outages_by_end ON outages (ended_at);
CREATE UNIQUE INDEX players_by_identity ON players (app_id, identity);
CREATE INDEX receipts_by_age ON receipts (created_at);
CREATE INDEX receipts_by_player ON receipts (player_id);
CREATE INDEX seats_by_end ON seats (player_id, ended_at);
CREATE INDEX webhooks_by_app ON webhooks (app_id);
CREATE INDEX outbox_due ON outbox (receiver, send_at);
COMMIT;
