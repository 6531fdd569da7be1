CREATE SCHEMA released_schema;
CREATE TABLE released_schema.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE released_schema.apps (
    id text NOT NULL,
    name text NOT NULL,
    signing_secret text NOT NULL,
    guests boolean NOT NULL,
    guests_ranked boolean NOT NULL,
    players_may_rename boolean NOT NULL,
    demo boolean NOT NULL,
    hooked boolean NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE released_schema.deliveries (
    id text NOT NULL,
    webhook_id text NOT NULL,
    event_id text NOT NULL,
    type text NOT NULL,
    data text NOT NULL,
    created_at bigint NOT NULL,
    due_at bigint NOT NULL,
    status text NOT NULL,
    attempts integer NOT NULL,
    attempted_at bigint,
    response_status integer,
    error text
);
CREATE TABLE released_schema.inventories (
    player_id text NOT NULL,
    item text NOT NULL,
    quantity bigint NOT NULL,
    CONSTRAINT never_below_zero CHECK ((quantity >= 0))
);
CREATE TABLE released_schema.keys (
    hash text NOT NULL,
    app_id text NOT NULL,
    secret boolean NOT NULL,
    expires_at bigint NOT NULL
);
CREATE TABLE released_schema.leagues (
    app_id text NOT NULL,
    id text NOT NULL,
    terms text NOT NULL
);
CREATE TABLE released_schema.ledger (
    player_id text NOT NULL,
    id text NOT NULL,
    item text NOT NULL,
    change bigint NOT NULL,
    balance bigint NOT NULL,
    reason text NOT NULL,
    match_id text,
    at bigint NOT NULL
);
CREATE TABLE released_schema.matches (
    id text NOT NULL,
    app_id text NOT NULL,
    game text NOT NULL,
    league text,
    status text NOT NULL,
    version integer NOT NULL,
    to_act integer NOT NULL,
    due_at bigint,
    join_code text,
    created_at bigint NOT NULL,
    terms text NOT NULL
);
CREATE TABLE released_schema.outages (
    id text NOT NULL,
    app_id text NOT NULL,
    game text NOT NULL,
    began_at bigint NOT NULL,
    ended_at bigint NOT NULL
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
CREATE TABLE released_schema.pack_contents (
    hash text NOT NULL,
    kind text NOT NULL,
    language text NOT NULL,
    licence text NOT NULL,
    source text NOT NULL,
    size integer NOT NULL,
    content bytea NOT NULL
);
CREATE TABLE released_schema.packs (
    app_id text NOT NULL,
    name text NOT NULL,
    hash text NOT NULL,
    ranked_only boolean NOT NULL,
    updated_at bigint NOT NULL
);
CREATE TABLE released_schema.players (
    id text NOT NULL,
    app_id text NOT NULL,
    identity text,
    name text NOT NULL,
    banned boolean NOT NULL,
    erased boolean NOT NULL,
    sequence bigint NOT NULL,
    tickets_version bigint NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE released_schema.prices (
    app_id text NOT NULL,
    item text NOT NULL,
    price bigint NOT NULL
);
CREATE TABLE released_schema.pulse (
    id integer NOT NULL,
    at bigint NOT NULL,
    revision bigint NOT NULL
);
CREATE TABLE released_schema.receipts (
    id text NOT NULL,
    player_id text NOT NULL,
    digest text NOT NULL,
    status integer NOT NULL,
    body bytea NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE released_schema.seats (
    player_id text NOT NULL,
    match_id text NOT NULL,
    seat integer NOT NULL,
    joined boolean NOT NULL,
    version integer NOT NULL,
    ended_at bigint NOT NULL
);
CREATE TABLE released_schema.steps (
    match_id text NOT NULL,
    version integer NOT NULL,
    at bigint NOT NULL,
    mover integer,
    move text,
    standing text NOT NULL,
    events text NOT NULL,
    state bytea NOT NULL
);
CREATE TABLE released_schema.webhooks (
    id text NOT NULL,
    app_id text NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    events text NOT NULL,
    created_at bigint NOT NULL
);
INSERT INTO released_schema.alembic_version VALUES ('0001');
INSERT INTO released_schema.apps VALUES ('app_06637288295c23701e06a14ecf132b', 'demo', 'fa4ebf216f0283a3da846aa1885f1e9d0df885e4a228ca8426f4d166192af0ae', true, true, true, true, false, 1798193422097);
INSERT INTO released_schema.apps VALUES ('app_066372882a232ef7d73904ebd64ba7', 'Test app', 'f12dd33f27a51a29bbec5785a0cafe415476ba20354a7f78484f2335e7451e32', true, false, true, false, true, 1798193422148);
INSERT INTO released_schema.deliveries VALUES ('delivery_066372882df75a549dccad9954eafd', 'webhook_066372882ab5c547a156b7378c1b75', 'event_63c00be0f4fd99a35676f59c26f703', 'match.finished', '{"match_id":"match_066372882da729df35c3b057e215ec","game":"oware","mode":"ranked","league":"cup","status":"finished","version":2,"metadata":{},"seats":[{"player_id":"player_066372882a7f5aaf7d9c8611a197d5","bot":null},{"player_id":"player_066372882a95e023243f317fe19134","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798193422398, 9007199254740992, 'delivered', 1, 1798193422619, 204, NULL);
INSERT INTO released_schema.deliveries VALUES ('delivery_066372882e8245a384e5d94a39f918', 'webhook_066372882ab5c547a156b7378c1b75', 'event_feb1f606cf0d83181a24e5a7d257d4', 'match.finished', '{"match_id":"match_066372882e3827bdf8236ba2e9fa22","game":"oware","mode":"ranked","league":"cup","status":"finished","version":2,"metadata":{},"seats":[{"player_id":"player_066372882a7f5aaf7d9c8611a197d5","bot":null},{"player_id":"player_066372882a95e023243f317fe19134","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798193422434, 9007199254740992, 'delivered', 1, 1798193422633, 204, NULL);
INSERT INTO released_schema.deliveries VALUES ('delivery_066372882f04e2997d39ff74cfa195', 'webhook_066372882ab5c547a156b7378c1b75', 'event_68b3f7a009cdd053c7cf305b793a89', 'match.finished', '{"match_id":"match_066372882ec119db93568e075b41df","game":"oware","mode":"ranked","league":"cup","status":"finished","version":2,"metadata":{},"seats":[{"player_id":"player_066372882a7f5aaf7d9c8611a197d5","bot":null},{"player_id":"player_066372882aa2b2036fedcd2691b2b4","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798193422467, 9007199254740992, 'delivered', 1, 1798193422636, 204, NULL);
INSERT INTO released_schema.deliveries VALUES ('delivery_066372882f9bdcb9db57c9d15e14b0', 'webhook_066372882ab5c547a156b7378c1b75', 'event_a92584add35370e6b52ea521c819cc', 'match.finished', '{"match_id":"match_066372882f3e7840615a1f74794292","game":"oware","mode":"ranked","league":"cup","status":"finished","version":2,"metadata":{},"seats":[{"player_id":"player_066372882a7f5aaf7d9c8611a197d5","bot":null},{"player_id":"player_066372882aaca7367c453e309a2586","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798193422506, 9007199254740992, 'delivered', 1, 1798193422637, 204, NULL);
INSERT INTO released_schema.inventories VALUES ('player_066372882a7f5aaf7d9c8611a197d5', 'coins', 4);
INSERT INTO released_schema.inventories VALUES ('player_066372882a7f5aaf7d9c8611a197d5', 'bomb', 1);
INSERT INTO released_schema.keys VALUES ('54d7cf8ec4f68eaaf0ae8dc35a8505868101f80b99955a79111ad79dcd50a5e7', 'app_06637288295c23701e06a14ecf132b', false, 9007199254740992);
INSERT INTO released_schema.keys VALUES ('227c715ba11c6920316792e5227e12b97aa6bedce887006cf8c5897454b23d45', 'app_06637288295c23701e06a14ecf132b', true, 9007199254740992);
INSERT INTO released_schema.keys VALUES ('c297b7afb9469e35fa6466b3f6e18a48dad18afbcc4e1f84bd6c20082f018826', 'app_066372882a232ef7d73904ebd64ba7', false, 9007199254740992);
INSERT INTO released_schema.keys VALUES ('fe5adc9394c11da5fcd517be11f7d489fc625b5667c2392a233b2548fd75b71d', 'app_066372882a232ef7d73904ebd64ba7', true, 9007199254740992);
INSERT INTO released_schema.leagues VALUES ('app_066372882a232ef7d73904ebd64ba7', 'cup', '{"id":"cup","game":"oware","seats":2,"options":{},"clock":{"per_move_s":60},"metric":"rating","timezone":"Africa/Lagos","built_in":false}');
INSERT INTO released_schema.ledger VALUES ('player_066372882a7f5aaf7d9c8611a197d5', 'entry_066372882b4615c10c1def3ca35ed9', 'coins', 10, 10, 'grant', NULL, 1798193422222);
INSERT INTO released_schema.ledger VALUES ('player_066372882a7f5aaf7d9c8611a197d5', 'entry_066372882b670338efb3d0e3814d20', 'coins', -6, 4, 'purchase', NULL, 1798193422231);
INSERT INTO released_schema.ledger VALUES ('player_066372882a7f5aaf7d9c8611a197d5', 'entry_066372882b6a0f641a8040fcc1a26c', 'bomb', 2, 2, 'purchase', NULL, 1798193422232);
INSERT INTO released_schema.ledger VALUES ('player_066372882a7f5aaf7d9c8611a197d5', 'entry_066372882bbb8db4dbdaf113ef87f9', 'bomb', -1, 1, 'move', 'match_066372882b76c5743085e68c5d5bd3', 1798193422252);
INSERT INTO released_schema.matches VALUES ('match_066372882b76c5743085e68c5d5bd3', 'app_066372882a232ef7d73904ebd64ba7', 'bead-match', NULL, 'active', 2, 1, 1800792000000, NULL, 1798193422237, '{"game":"bead-match","rules_version":1,"seed":"9532a5797bcd6b3d1e1d2bf515ebafde8f5f2bb48153b1e54bd16925907272b6","options":{"moves":12,"target":500,"store":true},"origin":"player","created_at":1798193422237,"metadata":{}}');
INSERT INTO released_schema.matches VALUES ('match_066372882bc9da70fe6727030c42e6', 'app_066372882a232ef7d73904ebd64ba7', 'trivia', NULL, 'active', 1, 1, 1800792000000, NULL, 1798193422319, '{"game":"trivia","rules_version":1,"seed":"c13bad061e8966888bbf897a54b23602c7defeac022b141da8e02b1fb8cbb4fa","options":{"pack":"quiz","count":1,"category":null,"difficulty":null},"origin":"player","created_at":1798193422319,"pack_hash":"82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646","metadata":{}}');
INSERT INTO released_schema.matches VALUES ('match_066372882da729df35c3b057e215ec', 'app_066372882a232ef7d73904ebd64ba7', 'oware', 'cup', 'finished', 2, 0, NULL, NULL, 1798193422380, '{"game":"oware","rules_version":1,"seed":"24b8b87afa52c1f631799a0bcf10cb531e3b55564acefbfcc2fad720b2153d64","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798193422380,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}');
INSERT INTO released_schema.matches VALUES ('match_066372882ec119db93568e075b41df', 'app_066372882a232ef7d73904ebd64ba7', 'oware', 'cup', 'finished', 2, 0, NULL, NULL, 1798193422452, '{"game":"oware","rules_version":1,"seed":"c9e8728bb6cb438456b3eccb327a04fdbcedf586ceff2a8cf1c4896d7f1867d7","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798193422452,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}');
INSERT INTO released_schema.matches VALUES ('match_066372882f3e7840615a1f74794292', 'app_066372882a232ef7d73904ebd64ba7', 'oware', 'cup', 'finished', 2, 0, NULL, NULL, 1798193422485, '{"game":"oware","rules_version":1,"seed":"9b6769ddfed62c1ab3df9763115ce9c6744d40b77db4b67ada753405a87e24e7","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798193422485,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}');
INSERT INTO released_schema.matches VALUES ('match_066372882e3827bdf8236ba2e9fa22', 'app_066372882a232ef7d73904ebd64ba7', 'oware', 'cup', 'finished', 3, 0, NULL, NULL, 1798193422420, '{"game":"oware","rules_version":1,"seed":"b55096cff818edc94515aae61495264f44ce59805ee15f5382800d68c6ff032b","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798193422420,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}');
INSERT INTO released_schema.matches VALUES ('match_06637288340711c70dbf1758c3f3ea', 'app_066372882a232ef7d73904ebd64ba7', 'whot', NULL, 'waiting', 1, 0, 1798826400000, '24FN4F', 1798193422801, '{"game":"whot","rules_version":1,"seed":"688977e147bef8e7114610fb17ebcb20db8a0bb82e3bea21929e1ea13d9a5043","options":{"hand_size":5,"reshuffles":20,"defend":false,"pass_on":false},"origin":"player","created_at":1798193422801,"metadata":{},"join_code":"24FN4F"}');
INSERT INTO released_schema.matches VALUES ('match_06637288343f481ab0a1d5657e4db5', 'app_066372882a232ef7d73904ebd64ba7', 'tic-tac-toe', 'tic-tac-toe', 'active', 3, 2, 1798193482823, NULL, 1798193422813, '{"game":"tic-tac-toe","rules_version":1,"seed":"ef8c053eb3033dca0841e9dc6fb13e7fc904a5eb18d007ece816a2a5da4d1bc1","options":{},"origin":"app","created_at":1798193422813,"clock":{"per_move_s":60},"ranking":{"league":"tic-tac-toe","metric":"rating","timezone":"UTC"},"metadata":{}}');
INSERT INTO released_schema.pack_contents VALUES ('82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646', 'questions', 'en', '', '', 1, '\x7b226b696e64223a227175657374696f6e73222c226c616e6775616765223a22656e222c226c6963656e6365223a22222c22736f75726365223a22222c226974656d73223a5b0a7b227175657374696f6e223a22576861742069732032202b20323f222c22636f72726563745f616e73776572223a2234222c22696e636f72726563745f616e7377657273223a5b2233222c2235222c223232225d7d0a5d7d0a');
INSERT INTO released_schema.packs VALUES ('app_066372882a232ef7d73904ebd64ba7', 'quiz', '82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646', false, 1798193422202);
INSERT INTO released_schema.players VALUES ('player_066372882a95e023243f317fe19134', 'app_066372882a232ef7d73904ebd64ba7', 'x:user-eccb872cb05f', 'Player 1', false, false, 0, 0, 1798193422177);
INSERT INTO released_schema.players VALUES ('player_066372882a7f5aaf7d9c8611a197d5', 'app_066372882a232ef7d73904ebd64ba7', 'x:user-b7d29903ace4', 'Player 0', false, false, 0, 2, 1798193422172);
INSERT INTO released_schema.players VALUES ('player_066372882aa2b2036fedcd2691b2b4', 'app_066372882a232ef7d73904ebd64ba7', 'x:user-eeea94cf8aaf', 'Player 2', true, false, 1, 0, 1798193422181);
INSERT INTO released_schema.players VALUES ('player_066372882aaca7367c453e309a2586', 'app_066372882a232ef7d73904ebd64ba7', NULL, 'Former player', false, true, 1, 0, 1798193422183);
INSERT INTO released_schema.players VALUES ('player_0663728833e0d4f20343c79af6b425', 'app_066372882a232ef7d73904ebd64ba7', 'd:e6f71e0b6b20fc3bd4ded00c4d2c8a9045350d28f744179225c75d98a022399b', 'Guest 4064', false, false, 0, 0, 1798193422786);
INSERT INTO released_schema.prices VALUES ('app_06637288295c23701e06a14ecf132b', 'bomb', 20);
INSERT INTO released_schema.prices VALUES ('app_06637288295c23701e06a14ecf132b', 'colour_clear', 30);
INSERT INTO released_schema.prices VALUES ('app_06637288295c23701e06a14ecf132b', 'continue', 40);
INSERT INTO released_schema.prices VALUES ('app_06637288295c23701e06a14ecf132b', 'extra_moves', 25);
INSERT INTO released_schema.prices VALUES ('app_06637288295c23701e06a14ecf132b', 'shuffle', 10);
INSERT INTO released_schema.prices VALUES ('app_066372882a232ef7d73904ebd64ba7', 'bomb', 3);
INSERT INTO released_schema.pulse VALUES (1, 1798193426162, 0);
INSERT INTO released_schema.receipts VALUES ('0bd78e00204ea36ef49d1811f4ee655cffdc4eda', '', '6cfa2b45cef5d7419ea63e5e44d2d853e8955a84', 201, '\x7b226974656d73223a7b22636f696e73223a31307d7d', 1798193422224);
INSERT INTO released_schema.seats VALUES ('player_066372882a7f5aaf7d9c8611a197d5', 'match_066372882b76c5743085e68c5d5bd3', 0, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_066372882a7f5aaf7d9c8611a197d5', 'match_066372882bc9da70fe6727030c42e6', 0, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_066372882a7f5aaf7d9c8611a197d5', 'match_066372882da729df35c3b057e215ec', 0, true, 1, 1798193422394);
INSERT INTO released_schema.seats VALUES ('player_066372882a95e023243f317fe19134', 'match_066372882da729df35c3b057e215ec', 1, true, 1, 1798193422394);
INSERT INTO released_schema.seats VALUES ('player_066372882a7f5aaf7d9c8611a197d5', 'match_066372882ec119db93568e075b41df', 0, true, 1, 1798193422465);
INSERT INTO released_schema.seats VALUES ('player_066372882aa2b2036fedcd2691b2b4', 'match_066372882ec119db93568e075b41df', 1, true, 1, 1798193422465);
INSERT INTO released_schema.seats VALUES ('player_066372882a7f5aaf7d9c8611a197d5', 'match_066372882f3e7840615a1f74794292', 0, true, 1, 1798193422499);
INSERT INTO released_schema.seats VALUES ('player_066372882aaca7367c453e309a2586', 'match_066372882f3e7840615a1f74794292', 1, true, 1, 1798193422499);
INSERT INTO released_schema.seats VALUES ('player_066372882a7f5aaf7d9c8611a197d5', 'match_066372882e3827bdf8236ba2e9fa22', 0, true, 1, 1798193422516);
INSERT INTO released_schema.seats VALUES ('player_066372882a95e023243f317fe19134', 'match_066372882e3827bdf8236ba2e9fa22', 1, true, 1, 1798193422516);
INSERT INTO released_schema.seats VALUES ('player_0663728833e0d4f20343c79af6b425', 'match_06637288340711c70dbf1758c3f3ea', 0, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_066372882a7f5aaf7d9c8611a197d5', 'match_06637288343f481ab0a1d5657e4db5', 0, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_066372882a95e023243f317fe19134', 'match_06637288343f481ab0a1d5657e4db5', 1, true, 1, 9007199254740992);
INSERT INTO released_schema.steps VALUES ('match_066372882b76c5743085e68c5d5bd3', 1, 1798193422237, NULL, NULL, '{"status":"active","seats":[{"player":"player_066372882a7f5aaf7d9c8611a197d5"}],"to_act":[0],"timing":{"since":1798193422237},"phase_since":1,"moved":[0],"started_at":1798193422237}', '[["{\"type\":\"started\",\"seat\":null}",[],""]]', '\x01dd1283809aaa626561642d6d61746368010183a56d6f7665730ca6746172676574cd01f4a573746f7265c390c4209532a5797bcd6b3d1e1d2bf515ebafde8f5f2bb48153b1e54bd16925907272b631a0c085a5626f617264d93142595252425247475950424259504247525059504742475050424750474250524747505242425959525952524259424742a573636f726500aa6d6f7665735f6c6566740cad626f6f73746572735f6c6566740aa6736372697074a0');
INSERT INTO released_schema.steps VALUES ('match_066372882b76c5743085e68c5d5bd3', 2, 1798193422248, 0, '{"seat":0,"move":{"type":"bomb","at":"d4"},"by":"player","digest":"e2330f64e0aa2e6f","item":"bomb"}', '{"status":"active","seats":[{"player":"player_066372882a7f5aaf7d9c8611a197d5"}],"to_act":[0],"timing":{"since":1798193422248,"elapsed_ms":11},"phase_since":2,"moved":[2],"started_at":1798193422237}', '[["{\"type\":\"wave\",\"seat\":0,\"combo\":1,\"cleared\":[\"c3\",\"d3\",\"e3\",\"c4\",\"d4\",\"e4\",\"c5\",\"d5\",\"e5\"],\"points\":90,\"refills\":\"RYPRPPPGY\",\"board\":[\"RRPPYGB\",\"RBYPGRY\",\"GBRRPGP\",\"BGBYBGP\",\"BGBYYPG\",\"GYPBBYP\",\"BYRRBRG\"]}",[],""]]', '\x011a4cc5cc9aaa626561642d6d61746368010183a56d6f7665730ca6746172676574cd01f4a573746f7265c390c4209532a5797bcd6b3d1e1d2bf515ebafde8f5f2bb48153b1e54bd16925907272b63aa0c085a5626f617264d93142595252425247475950424259504247425959504742474259424750474252525047505242595047525952525050594742a573636f72655aaa6d6f7665735f6c6566740cad626f6f73746572735f6c65667409a6736372697074a0');
INSERT INTO released_schema.steps VALUES ('match_066372882bc9da70fe6727030c42e6', 1, 1798193422319, NULL, NULL, '{"status":"active","seats":[{"player":"player_066372882a7f5aaf7d9c8611a197d5"}],"to_act":[0],"timing":{"since":1798193422319},"phase_since":1,"moved":[0],"started_at":1798193422319}', '[["{\"type\":\"started\",\"seat\":null}",[],""]]', '\x01c26343f79aa6747269766961010184a47061636ba47175697aa5636f756e7401a863617465676f7279c0aa646966666963756c7479c090c420c13bad061e8966888bbf897a54b23602c7defeac022b141da8e02b1fb8cbb4fa04d94038323434303636326366306233393431366233623433653366343336363439313763393434613735346236663831353633623864623165316162376339363436c086a6636f6d696e6790a87175657374696f6e85a474657874ae576861742069732032202b20323fa76f7074696f6e7394a134a135a133a23232a6616e7377657200a863617465676f7279c0a46e6f7465c0a8616e73776572656400a673747265616b00a573636f726500a46c617374c0');
INSERT INTO released_schema.steps VALUES ('match_066372882da729df35c3b057e215ec', 1, 1798193422380, NULL, NULL, '{"status":"active","seats":[{"player":"player_066372882a7f5aaf7d9c8611a197d5"},{"player":"player_066372882a95e023243f317fe19134"}],"to_act":[0],"timing":{"since":1798193422380,"remaining_ms":[60000,60000],"running":[0]},"phase_since":1,"moved":[0,0],"started_at":1798193422380}', '[["{\"type\":\"started\",\"seat\":null}",[],""]]', '\x01f71d48229aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d69746490c42024b8b87afa52c1f631799a0bcf10cb531e3b55564acefbfcc2fad720b2153d6400a0c086a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_066372882da729df35c3b057e215ec', 2, 1798193422394, NULL, '{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}', '{"status":"finished","seats":[{"player":"player_066372882a7f5aaf7d9c8611a197d5"},{"player":"player_066372882a95e023243f317fe19134","status":"left"}],"timing":{"since":1798193422394,"elapsed_ms":14,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798193422380,"ended_at":1798193422394}', '[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]', '\x013bb8dc9e9aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d6974649101c42024b8b87afa52c1f631799a0bcf10cb531e3b55564acefbfcc2fad720b2153d6400a083a572616e6b73920102a673636f726573920000a6726561736f6ea872657369676e656486a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_066372882e3827bdf8236ba2e9fa22', 1, 1798193422420, NULL, NULL, '{"status":"active","seats":[{"player":"player_066372882a7f5aaf7d9c8611a197d5"},{"player":"player_066372882a95e023243f317fe19134"}],"to_act":[0],"timing":{"since":1798193422420,"remaining_ms":[60000,60000],"running":[0]},"phase_since":1,"moved":[0,0],"started_at":1798193422420}', '[["{\"type\":\"started\",\"seat\":null}",[],""]]', '\x018b7e68959aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d69746490c420b55096cff818edc94515aae61495264f44ce59805ee15f5382800d68c6ff032b00a0c086a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_066372882e3827bdf8236ba2e9fa22', 2, 1798193422428, NULL, '{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}', '{"status":"finished","seats":[{"player":"player_066372882a7f5aaf7d9c8611a197d5"},{"player":"player_066372882a95e023243f317fe19134","status":"left"}],"timing":{"since":1798193422428,"elapsed_ms":8,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798193422420,"ended_at":1798193422428}', '[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]', '\x0193fcf2be9aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d6974649101c420b55096cff818edc94515aae61495264f44ce59805ee15f5382800d68c6ff032b00a083a572616e6b73920102a673636f726573920000a6726561736f6ea872657369676e656486a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_066372882ec119db93568e075b41df', 1, 1798193422452, NULL, NULL, '{"status":"active","seats":[{"player":"player_066372882a7f5aaf7d9c8611a197d5"},{"player":"player_066372882aa2b2036fedcd2691b2b4"}],"to_act":[0],"timing":{"since":1798193422452,"remaining_ms":[60000,60000],"running":[0]},"phase_since":1,"moved":[0,0],"started_at":1798193422452}', '[["{\"type\":\"started\",\"seat\":null}",[],""]]', '\x014ba1a14f9aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d69746490c420c9e8728bb6cb438456b3eccb327a04fdbcedf586ceff2a8cf1c4896d7f1867d700a0c086a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_066372882ec119db93568e075b41df', 2, 1798193422465, NULL, '{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}', '{"status":"finished","seats":[{"player":"player_066372882a7f5aaf7d9c8611a197d5"},{"player":"player_066372882aa2b2036fedcd2691b2b4","status":"left"}],"timing":{"since":1798193422465,"elapsed_ms":13,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798193422452,"ended_at":1798193422465}', '[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]', '\x011c51ce049aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d6974649101c420c9e8728bb6cb438456b3eccb327a04fdbcedf586ceff2a8cf1c4896d7f1867d700a083a572616e6b73920102a673636f726573920000a6726561736f6ea872657369676e656486a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_066372882f3e7840615a1f74794292', 1, 1798193422485, NULL, NULL, '{"status":"active","seats":[{"player":"player_066372882a7f5aaf7d9c8611a197d5"},{"player":"player_066372882aaca7367c453e309a2586"}],"to_act":[0],"timing":{"since":1798193422485,"remaining_ms":[60000,60000],"running":[0]},"phase_since":1,"moved":[0,0],"started_at":1798193422485}', '[["{\"type\":\"started\",\"seat\":null}",[],""]]', '\x01a581e3239aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d69746490c4209b6769ddfed62c1ab3df9763115ce9c6744d40b77db4b67ada753405a87e24e700a0c086a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_066372882f3e7840615a1f74794292', 2, 1798193422499, NULL, '{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}', '{"status":"finished","seats":[{"player":"player_066372882a7f5aaf7d9c8611a197d5"},{"player":"player_066372882aaca7367c453e309a2586","status":"left"}],"timing":{"since":1798193422499,"elapsed_ms":14,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798193422485,"ended_at":1798193422499}', '[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]', '\x019d9e54c89aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d6974649101c4209b6769ddfed62c1ab3df9763115ce9c6744d40b77db4b67ada753405a87e24e700a083a572616e6b73920102a673636f726573920000a6726561736f6ea872657369676e656486a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_066372882e3827bdf8236ba2e9fa22', 3, 1798193422516, NULL, NULL, '{"status":"finished","seats":[{"player":"player_066372882a7f5aaf7d9c8611a197d5"},{"player":"player_066372882a95e023243f317fe19134","status":"left"}],"timing":{"since":1798193422428,"elapsed_ms":8,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798193422420,"ended_at":1798193422428,"void_reason":"A test"}', '[["{\"type\":\"voided\",\"seat\":null,\"reason\":\"A test\"}",[],""]]', '\x0193fcf2be9aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d6974649101c420b55096cff818edc94515aae61495264f44ce59805ee15f5382800d68c6ff032b00a083a572616e6b73920102a673636f726573920000a6726561736f6ea872657369676e656486a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_06637288340711c70dbf1758c3f3ea', 1, 1798193422801, NULL, NULL, '{"status":"waiting","seats":[{"player":"player_0663728833e0d4f20343c79af6b425"},{"status":"open"}]}', '[]', '\x');
INSERT INTO released_schema.steps VALUES ('match_06637288343f481ab0a1d5657e4db5', 1, 1798193422813, NULL, NULL, '{"status":"active","seats":[{"player":"player_066372882a7f5aaf7d9c8611a197d5"},{"player":"player_066372882a95e023243f317fe19134"}],"to_act":[0],"timing":{"since":1798193422813,"remaining_ms":[60000,60000],"running":[0]},"phase_since":1,"moved":[0,0],"started_at":1798193422813}', '[["{\"type\":\"started\",\"seat\":null}",[],""]]', '\x011c33e5549aab7469632d7461632d746f6501028090c420ef8c053eb3033dca0841e9dc6fb13e7fc904a5eb18d007ece816a2a5da4d1bc100a0c082a5626f61726480a47475726e00');
INSERT INTO released_schema.steps VALUES ('match_06637288343f481ab0a1d5657e4db5', 2, 1798193422823, 0, '{"seat":0,"move":{"type":"place","at":"a1"},"by":"player","digest":"062da183df8eb551"}', '{"status":"active","seats":[{"player":"player_066372882a7f5aaf7d9c8611a197d5"},{"player":"player_066372882a95e023243f317fe19134"}],"to_act":[1],"timing":{"since":1798193422823,"elapsed_ms":10,"remaining_ms":[60000,60000],"running":[1]},"phase_since":2,"moved":[2,0],"started_at":1798193422813}', '[["{\"type\":\"place\",\"seat\":0,\"at\":\"a1\"}",[],""]]', '\x01ed4328839aab7469632d7461632d746f6501028090c420ef8c053eb3033dca0841e9dc6fb13e7fc904a5eb18d007ece816a2a5da4d1bc100a0c082a5626f61726481a2613100a47475726e01');
INSERT INTO released_schema.steps VALUES ('match_06637288343f481ab0a1d5657e4db5', 3, 1798193422837, NULL, NULL, '{"status":"active","seats":[{"player":"player_066372882a7f5aaf7d9c8611a197d5"},{"player":"player_066372882a95e023243f317fe19134"}],"to_act":[1],"timing":{"since":1798193422823,"elapsed_ms":10,"remaining_ms":[60000,60000],"running":[1]},"phase_since":2,"moved":[2,0],"draw_offer":{"seat":0,"accepted":[0]},"offered":[0],"started_at":1798193422813}', '[["{\"type\":\"draw_offered\",\"seat\":0}",[],""]]', '\x01ed4328839aab7469632d7461632d746f6501028090c420ef8c053eb3033dca0841e9dc6fb13e7fc904a5eb18d007ece816a2a5da4d1bc100a0c082a5626f61726481a2613100a47475726e01');
INSERT INTO released_schema.webhooks VALUES ('webhook_066372882ab5c547a156b7378c1b75', 'app_066372882a232ef7d73904ebd64ba7', 'http://127.0.0.1:45263/hook', 'whsec_L+JvTSIRaoy5Qt+S3KTFemX7xwaltpdZZbs9h1WUzZw=', 'match.finished', 1798193422185);
ALTER TABLE ONLY released_schema.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY released_schema.apps
    ADD CONSTRAINT apps_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.inventories
    ADD CONSTRAINT inventories_pkey PRIMARY KEY (player_id, item);
ALTER TABLE ONLY released_schema.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY released_schema.leagues
    ADD CONSTRAINT leagues_pkey PRIMARY KEY (app_id, id);
ALTER TABLE ONLY released_schema.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (player_id, id);
ALTER TABLE ONLY released_schema.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.pack_contents
    ADD CONSTRAINT pack_contents_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY released_schema.packs
    ADD CONSTRAINT packs_pkey PRIMARY KEY (app_id, name);
ALTER TABLE ONLY released_schema.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.prices
    ADD CONSTRAINT prices_pkey PRIMARY KEY (app_id, item);
ALTER TABLE ONLY released_schema.pulse
    ADD CONSTRAINT pulse_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (player_id, match_id);
ALTER TABLE ONLY released_schema.steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (match_id, version);
ALTER TABLE ONLY released_schema.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
CREATE INDEX deliveries_by_age ON released_schema.deliveries USING btree (created_at);
CREATE INDEX deliveries_due ON released_schema.deliveries USING btree (webhook_id, due_at);
CREATE INDEX deliveries_log ON released_schema.deliveries USING btree (webhook_id, id);
CREATE UNIQUE INDEX deliveries_once ON released_schema.deliveries USING btree (webhook_id, event_id);
CREATE INDEX keys_by_app ON released_schema.keys USING btree (app_id);
CREATE INDEX matches_by_app ON released_schema.matches USING btree (app_id, id);
CREATE UNIQUE INDEX matches_by_code ON released_schema.matches USING btree (app_id, join_code) WHERE (join_code IS NOT NULL);
CREATE INDEX matches_by_league ON released_schema.matches USING btree (app_id, league) WHERE (league IS NOT NULL);
CREATE INDEX matches_due ON released_schema.matches USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX outages_by_end ON released_schema.outages USING btree (ended_at);
CREATE INDEX outbox_due ON released_schema.outbox USING btree (receiver, send_at);
CREATE UNIQUE INDEX players_by_identity ON released_schema.players USING btree (app_id, identity);
CREATE INDEX receipts_by_age ON released_schema.receipts USING btree (created_at);
CREATE INDEX receipts_by_player ON released_schema.receipts USING btree (player_id);
CREATE INDEX seats_by_end ON released_schema.seats USING btree (player_id, ended_at);
CREATE INDEX webhooks_by_app ON released_schema.webhooks USING btree (app_id);
