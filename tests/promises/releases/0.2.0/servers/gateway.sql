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
    created_at bigint NOT NULL,
    old_secrets text,
    first_public_key text
);
CREATE TABLE released_schema.audit (
    id text NOT NULL,
    app_id text NOT NULL,
    at bigint NOT NULL,
    actor_kind text NOT NULL,
    actor_id text NOT NULL,
    actor_name text NOT NULL,
    action text NOT NULL,
    target text NOT NULL,
    player_id text,
    reason text,
    before text,
    after text
);
CREATE TABLE released_schema.blocks (
    player_id text NOT NULL,
    other_id text NOT NULL,
    since bigint NOT NULL
);
CREATE TABLE released_schema.bundles (
    match_id text NOT NULL,
    last_version integer NOT NULL,
    packed bytea NOT NULL
);
CREATE TABLE released_schema.compaction (
    id integer NOT NULL,
    by_default boolean NOT NULL
);
CREATE TABLE released_schema.counted (
    kind text NOT NULL,
    last_id text NOT NULL
);
CREATE TABLE released_schema.daily_counts (
    app_id text NOT NULL,
    kind text NOT NULL,
    day integer NOT NULL,
    name text NOT NULL,
    times bigint NOT NULL,
    total bigint NOT NULL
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
    error text,
    traceparent text
);
CREATE TABLE released_schema.events (
    serial bigint NOT NULL,
    id text NOT NULL,
    app_id text NOT NULL,
    "position" bigint NOT NULL,
    type text NOT NULL,
    data text NOT NULL,
    created_at bigint NOT NULL
);
CREATE SEQUENCE released_schema.events_serial_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE released_schema.events_serial_seq OWNED BY released_schema.events.serial;
CREATE TABLE released_schema.feeds (
    app_id text NOT NULL,
    last_position bigint NOT NULL
);
CREATE TABLE released_schema.friendships (
    player_id text NOT NULL,
    other_id text NOT NULL,
    status text NOT NULL,
    since bigint NOT NULL
);
CREATE TABLE released_schema.gateways (
    id text NOT NULL,
    alive_at bigint NOT NULL,
    writes bigint NOT NULL
);
CREATE TABLE released_schema.inventories (
    player_id text NOT NULL,
    item text NOT NULL,
    quantity bigint NOT NULL,
    CONSTRAINT never_below_zero CHECK ((quantity >= 0))
);
CREATE TABLE released_schema.invitations (
    match_id text NOT NULL,
    invitee_id text NOT NULL,
    player_id text NOT NULL,
    at bigint NOT NULL
);
CREATE TABLE released_schema.items (
    app_id text NOT NULL,
    item text NOT NULL,
    name text NOT NULL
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
    at bigint NOT NULL,
    actor text,
    note text,
    reference text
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
    terms text NOT NULL,
    unattended boolean DEFAULT false NOT NULL,
    tournament text,
    first_step integer DEFAULT 1 NOT NULL
);
CREATE TABLE released_schema.members (
    id text NOT NULL,
    app_id text NOT NULL,
    email text NOT NULL,
    role text NOT NULL,
    joined boolean NOT NULL,
    link_hash text,
    link_expires_at bigint,
    link_resets boolean NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE released_schema.move_keys (
    match_at bigint NOT NULL,
    key bigint NOT NULL,
    created_at bigint NOT NULL,
    body integer NOT NULL,
    version integer NOT NULL
);
CREATE TABLE released_schema.named_keys (
    id text NOT NULL,
    hash text NOT NULL,
    app_id text NOT NULL,
    name text NOT NULL,
    scopes text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE released_schema.news (
    player_id text NOT NULL,
    id text NOT NULL,
    type text NOT NULL,
    data text NOT NULL,
    created_at bigint NOT NULL
);
CREATE TABLE released_schema.notices (
    player_id text NOT NULL,
    match_id text NOT NULL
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
    created_at bigint NOT NULL,
    name_key bytea,
    language text,
    metadata text,
    generation integer DEFAULT 0 NOT NULL,
    emotes_muted boolean DEFAULT false NOT NULL,
    name_locked boolean DEFAULT false NOT NULL,
    ban_reason text,
    banned_until bigint
);
CREATE TABLE released_schema.presence (
    player_id text NOT NULL,
    gateway_id text NOT NULL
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
CREATE TABLE released_schema.reports (
    id text NOT NULL,
    app_id text NOT NULL,
    player_id text NOT NULL,
    reporter_id text,
    match_id text,
    source text NOT NULL,
    kind text NOT NULL,
    reason text NOT NULL,
    evidence text NOT NULL,
    status text NOT NULL,
    note text,
    open_as text,
    created_at bigint NOT NULL,
    closed_at bigint
);
CREATE TABLE released_schema.reviews (
    match_id text NOT NULL
);
CREATE TABLE released_schema.runs (
    player_id text NOT NULL,
    seed_id text NOT NULL,
    match_id text NOT NULL,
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
CREATE TABLE released_schema.shared_seeds (
    id text NOT NULL,
    owner text NOT NULL,
    deal bytea NOT NULL,
    closes_at bigint NOT NULL,
    released_at bigint
);
CREATE TABLE released_schema.staff_accounts (
    email text NOT NULL,
    password_hash text NOT NULL,
    totp_secret text,
    totp_step bigint NOT NULL
);
CREATE TABLE released_schema.staff_guesses (
    subject text NOT NULL,
    total integer NOT NULL,
    began_at bigint NOT NULL
);
CREATE TABLE released_schema.staff_sessions (
    hash text NOT NULL,
    member_id text NOT NULL,
    expires_at bigint NOT NULL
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
CREATE TABLE released_schema.used_references (
    app_id text NOT NULL,
    hash text NOT NULL,
    player_id text,
    digest text,
    answer text
);
CREATE TABLE released_schema.voidings (
    id text NOT NULL,
    job text NOT NULL,
    reached text NOT NULL,
    due_at bigint NOT NULL
);
CREATE TABLE released_schema.webhooks (
    id text NOT NULL,
    app_id text NOT NULL,
    url text NOT NULL,
    secret text NOT NULL,
    events text NOT NULL,
    created_at bigint NOT NULL,
    only_if_away boolean DEFAULT false NOT NULL,
    old_secrets text
);
ALTER TABLE ONLY released_schema.events ALTER COLUMN serial SET DEFAULT nextval('released_schema.events_serial_seq'::regclass);
INSERT INTO released_schema.alembic_version VALUES ('0008');
INSERT INTO released_schema.apps VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'demo', '014f53586300c6221bac9ed1ecc1c850898c1fb12b74a424b8ed225670d40e60', true, true, true, true, false, 1798887100555, NULL, NULL);
INSERT INTO released_schema.apps VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'Test app', 'bf6b7dab5432e32888983757dca17ca81fdb50edfe0ccabbff4704cc5b82765b', true, false, true, false, true, 1798887100630, NULL, NULL);
INSERT INTO released_schema.audit VALUES ('audit_0664140a9ea73bb69b105b90a6e236', 'app_0664140a9ea08e2be7281e65d6536c', 1798887100557, 'command', 'command', 'command line', 'app.create', 'app_0664140a9ea08e2be7281e65d6536c', NULL, NULL, NULL, '{"name":"demo"}');
INSERT INTO released_schema.audit VALUES ('audit_0664140a9f45df3f2eaf31df8f480e', 'app_0664140a9ea08e2be7281e65d6536c', 1798887100597, 'command', 'command', 'command line', 'staff.add', 'staff_0664140a9f4151f382f3ef3ac9562d', NULL, NULL, NULL, '{"email":"admin@localhost","role":"admin"}');
INSERT INTO released_schema.audit VALUES ('audit_0664140a9ee4316a33575535db98ef', 'app_0664140a9ea08e2be7281e65d6536c', 1798887100572, 'platform', 'platform', 'Parlour', 'tournament.create', 'tournament_0664140a9ed7085f5dcdcebe46c66d', NULL, NULL, NULL, '{"name":"All-day oware arena","format":"arena","game":"oware","seats":null,"options":{},"clock":null,"league":null,"starts_at":"2027-01-02T10:51:40Z","entry":"open","max_entrants":4096,"show_up_s":null,"break_s":10,"prizes":[{"rank":1,"item":"coins","quantity":100},{"rank":2,"item":"coins","quantity":50},{"rank":3,"item":"coins","quantity":25}],"repeat":"daily","timezone":"UTC","metadata":{},"best_of":null,"third_place":null,"rounds":null,"duration_s":86400}');
INSERT INTO released_schema.audit VALUES ('audit_0664140a9f0d7f2d4be37693008735', 'app_0664140a9ea08e2be7281e65d6536c', 1798887100583, 'platform', 'platform', 'Parlour', 'tournament.create', 'tournament_0664140a9f0363fa23327f824861ea', NULL, NULL, NULL, '{"name":"Saturday cup","format":"knockout","game":"draughts","seats":null,"options":{},"clock":null,"league":null,"starts_at":"2027-01-09T15:00:00Z","entry":"open","max_entrants":4096,"show_up_s":null,"break_s":10,"prizes":[{"rank":1,"item":"coins","quantity":100},{"rank":2,"item":"coins","quantity":50},{"rank":3,"item":"coins","quantity":25}],"repeat":"weekly","timezone":"UTC","metadata":{},"best_of":null,"third_place":true,"rounds":null,"duration_s":null}');
INSERT INTO released_schema.audit VALUES ('audit_0664140a9fdbc8a42e9e4a79777eea', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887100636, 'command', 'command', 'command line', 'app.create', 'app_0664140a9fc68569d6e9e1f8d2b475', NULL, NULL, NULL, '{"name":"Test app"}');
INSERT INTO released_schema.audit VALUES ('audit_0664140aa040347d6540e1e530999c', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887100661, 'key', 'secret', 'secret key', 'webhook.create', 'webhook_0664140aa03767b0572df923abe672', NULL, NULL, NULL, '{"host":"127.0.0.1","events":["match.finished"]}');
INSERT INTO released_schema.audit VALUES ('audit_0664140aa3bd5248c3b8aa9821e4a7', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887100890, 'key', 'secret', 'secret key', 'pack.put', 'quiz', NULL, NULL, NULL, '{"hash":"82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646","kind":"questions","language":"en","licence":"","source":"","count":1,"name":"quiz","ranked_only":false,"built_in":false}');
INSERT INTO released_schema.audit VALUES ('audit_0664140aa3d33eeb4ff75f270a2600', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887100896, 'key', 'secret', 'secret key', 'league.put', 'cup', NULL, NULL, NULL, '{"id":"cup","game":"oware","seats":2,"options":{},"clock":{"per_move_s":60},"metric":"rating","timezone":"Africa/Lagos","challenges":false,"daily":false,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.audit VALUES ('audit_0664140aa3e447cf1d7914703fc321', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887100900, 'key', 'secret', 'secret key', 'store.put', 'bomb', NULL, NULL, '{"item":"bomb","price":null,"games":["bead-match"],"name":null}', '{"item":"bomb","price":3,"games":["bead-match"],"name":null}');
INSERT INTO released_schema.audit VALUES ('audit_0664140aa3f8cfcb2fd5fdccdfd12f', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887100905, 'key', 'secret', 'secret key', 'store.grant', 'player_0664140aa0043ecf8ccd14721ab3d9', 'player_0664140aa0043ecf8ccd14721ab3d9', NULL, '{"coins":0}', '{"coins":10}');
INSERT INTO released_schema.audit VALUES ('audit_0664140aa63f676cc256ba024d9e7d', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887101054, 'key', 'secret', 'secret key', 'match.void', 'match_0664140aa5b95cdcdcddeae75ceb0e', NULL, 'A test', NULL, NULL);
INSERT INTO released_schema.audit VALUES ('audit_0664140aa7ffba59fa2e602dc06a87', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887101169, 'key', 'secret', 'secret key', 'player.ban', 'player_0664140aa0221737e14976afaf34ed', 'player_0664140aa0221737e14976afaf34ed', NULL, '{"banned":false}', '{"banned":true}');
INSERT INTO released_schema.audit VALUES ('audit_0664140aa835fd53596142cd18e5e2', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887101183, 'key', 'secret', 'secret key', 'player.erase', 'player_0664140aa02c0af4f396a0cf963224', 'player_0664140aa02c0af4f396a0cf963224', NULL, NULL, NULL);
INSERT INTO released_schema.audit VALUES ('audit_0664140aa8f3b0647068e6287a6436', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887101232, 'key', 'secret', 'secret key', 'store.put', 'gold-board', NULL, NULL, NULL, '{"item":"gold-board","price":1,"games":[],"name":"Gold board"}');
INSERT INTO released_schema.audit VALUES ('audit_0664140aa900e18500be5eb29eabb8', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887101235, 'key', 'secret', 'secret key', 'store.grant', 'player_0664140aa0043ecf8ccd14721ab3d9', 'player_0664140aa0043ecf8ccd14721ab3d9', NULL, '{"gold-board":0}', '{"gold-board":1}');
INSERT INTO released_schema.audit VALUES ('audit_0664140aa91c84286191cd4b000222', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887101242, 'key', 'secret', 'secret key', 'league.put', 'today', NULL, NULL, NULL, '{"id":"today","game":"sudoku","seats":1,"options":{},"clock":{"per_move_s":1800},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.audit VALUES ('audit_0664140aa98233efbe9e470a25f6e3', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887101268, 'key', 'secret', 'secret key', 'tournament.create', 'tournament_0664140aa97bc692d372d9c7972e4a', NULL, NULL, NULL, '{"name":"Cup","format":"swiss","game":"oware","seats":null,"options":{},"clock":null,"league":null,"starts_at":null,"entry":"open","max_entrants":4096,"show_up_s":null,"break_s":0,"prizes":[{"rank":1,"item":"coins","quantity":5}],"repeat":null,"timezone":"UTC","metadata":{},"best_of":null,"third_place":null,"rounds":1,"duration_s":null}');
INSERT INTO released_schema.audit VALUES ('audit_0664140aa9ff3ee9af2ca2b45c08c5', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887101300, 'key', 'secret', 'secret key', 'tournament.start', 'tournament_0664140aa97bc692d372d9c7972e4a', NULL, NULL, NULL, NULL);
INSERT INTO released_schema.audit VALUES ('audit_0664140aac616a16127c5677a290cb', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887101456, 'key', 'secret', 'secret key', 'tournament.create', 'tournament_0664140aac5897a767fc3d30433975', NULL, NULL, NULL, '{"name":"Cup","format":"knockout","game":"oware","seats":null,"options":{},"clock":null,"league":null,"starts_at":null,"entry":"open","max_entrants":4096,"show_up_s":null,"break_s":0,"prizes":[{"rank":1,"item":"coins","quantity":7}],"repeat":null,"timezone":"UTC","metadata":{},"best_of":null,"third_place":null,"rounds":null,"duration_s":null}');
INSERT INTO released_schema.audit VALUES ('audit_0664140aaca53e1bff9bcec029b197', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887101474, 'key', 'secret', 'secret key', 'tournament.start', 'tournament_0664140aac5897a767fc3d30433975', NULL, NULL, NULL, NULL);
INSERT INTO released_schema.audit VALUES ('audit_0664140aada3ad777b7e5f690a1bd5', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887101539, 'key', 'secret', 'secret key', 'key.create', 'key_0664140aad9a7698f8136ede4e3734', NULL, NULL, NULL, '{"id":"key_0664140aad9a7698f8136ede4e3734","name":"read","scopes":["read"],"created_at":"2027-01-02T10:51:41.538000Z"}');
INSERT INTO released_schema.audit VALUES ('audit_0664140aadae8b4363a864d31f0474', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887101542, 'key', 'secret', 'secret key', 'staff.add', 'staff_0664140aadad75532bdd7030ed3791', NULL, NULL, NULL, '{"email":"viewer-c8444e8f@example.org","role":"viewer"}');
INSERT INTO released_schema.audit VALUES ('audit_0664140aae3281c837b62975582186', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887101575, 'staff', 'staff_0664140aadad75532bdd7030ed3791', 'viewer-c8444e8f@example.org', 'staff.join', 'staff_0664140aadad75532bdd7030ed3791', NULL, NULL, NULL, NULL);
INSERT INTO released_schema.audit VALUES ('audit_0664140ae5801f23f0473c7f55fdd4', 'app_0664140a9ea08e2be7281e65d6536c', 1798887105200, 'command', 'command', 'command line', 'app.compact', 'app_0664140a9ea08e2be7281e65d6536c', NULL, NULL, NULL, '{"older_than_days":"0"}');
INSERT INTO released_schema.audit VALUES ('audit_0664140ae580440521901a5d179536', 'app_0664140a9fc68569d6e9e1f8d2b475', 1798887105200, 'command', 'command', 'command line', 'app.compact', 'app_0664140a9fc68569d6e9e1f8d2b475', NULL, NULL, NULL, '{"older_than_days":"0"}');
INSERT INTO released_schema.blocks VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'player_0664140aa8467b0952117e4425ba7c', 1798887101221);
INSERT INTO released_schema.bundles VALUES ('match_0664140aa571671a8b2283027d8f8c', 1, '\xfd377a585a0000016922de360200210110000000a8708e86e0022501a45d0043a9cac653c86a2c59ea4f2a3e2cab14cf1ea7978c84ee2c2d277377a617f2f540c2b52b3710b29f371df259f76af7476dd8453e355381c17de61bf837137a0e8ed58e69c73b44f6243a2cb8067907771d7665d28370459b193891e841cffefd3495227f5350898066f8635bfdb564b2ab13d756981bc56b40b9360053a4ea6d9bf16f59f6d689aadbdf622445321a704019a363222e4f161a124cdff62debbd162bca5b5b8e7c3b748b590ece8e69ff3e9a20ecb05d03a16a1f236a8c76d73b2e2c58851bfcbb5a57bcbd64b3f735c83571f3db4e7de0091cadfdd33ea43498a6cad59895a1617afbaf69895a8656382e05f0d46c31adc6c0f931ef7e2052a6ef59f27c795e548fc696f7e861e92c6e52d76fe6ccf5de33ce708accfba9b5b8013fe1f4f7b20514cd5e15cecbe08385a620858f743e668e75c98df5733dde6332180e0822c5deb4390b6c1629fa68c6c2850f265bb7dfc19bd68c1ba0804586f33d57c2e203fbd6935e90d3a18c17ec783b383aef23f666bbc170d2303de42c8384896ae629714846279935b503c94c3bee85596700aed0d5163f1719e159835852fc0000a28320f50001bc03a60400000693f4863e300d8b020000000001595a');
INSERT INTO released_schema.bundles VALUES ('match_0664140aa5b95cdcdcddeae75ceb0e', 2, '\xfd377a585a0000016922de360200210110000000a8708e86e00587028d5d0043a9cac653c86a2c59ea501c411a7228919ee4069301c8d6fe174245973dfcb970edc6b84c8955896b649b4e285111e8ed0fc641719d0fee87b664b979f9290a61696a1235db23360e6b826d280a8808b27cbaf2a795f05a888fe09bc7eade59a2ba7cbbfb86c3cb062724bbe74a024243446642d3013c247fadc7ffe2912bdc584fd32e917a4b135d4ecab28027510e41dc8b1a9c3166d52d29303e19119ccf9ad9680d4daa9bdc6f69a1535f7745313f17f6d406c4a4f4bd3fb13a13f57fc12e26e2d5b6a9f74a9cacaafc0f6d53fd9831de3a28372f106d11a2de5a413afa74a6fd84a1ed73a2eb0e19d430fff27af3a5902d4ab8b528709179a44d75cfa3bf9dfc808102a6a266617b1b5e1d5e809bfd53b238f9352b82726d6df58e1e959d6cb636745b17c446fb132f6b22ab271220bb29896b2753f9b04bd359d89a1271574b06cfc7f70b8a05543e30bfc5f3ab157d9b0c3b214627c04722513829f8d60cfb5f998f762fe3fd9645fe58d73a3f58cfb03a421ddf3d17d8f3489e28578ba449204fdfb628588369b0570662d0178159ff066efd933ff0962c5d40f14809c815592e3a4f80bd03bf20852712b5be7b55ae1a80d745810e52e4550b7ecca63fa1ff4621eb52a87ac887a2f94e81fba7cf4f489e19d69b2022fc33ab30f5bf18774443a03a47c80a5d20be7873ce87bc8096bc66dc9c4e53fb361fe3366094f6822f6fae762cfcdc13dc58ea4623c4766ecef056579e3056160dae977914dde15848bc975bfb5f24b4dd9f1670f7bea1a1ae30d7068e82fc389285be92dc1ed9e179426ad3a78fae7dee03b1b5c2c7f1622cc27ea33d0c51e057e4034c535a937d19512f800960c05c3e87522b3f22ba4a1a9e9e62eeb6fd52f879b519fe9a099e5979e0260dee75493a160000000039ff09bb0001a505880b0000c5aadc663e300d8b020000000001595a');
INSERT INTO released_schema.bundles VALUES ('match_0664140aa5ec4e84298bd9d1e2ab73', 1, '\xfd377a585a0000016922de360200210110000000a8708e86e0022501a55d0043a9cac653c86a2c59ea4f2a3e2cab14cf1ea7978c84ee2c2d556243c9f9fb0a009fbdaeb6ee4f1cf961669facfb3612d32cb0d8b8c04f93fe837ad03cd7700c3438d2ced4444a61bd64d288f92a645a208f37ffb973f03e1c390886252bc311d73fc2e8becfba8864028353e8769e580ca8b340fa6d8fb67219f6b74534431de1fef73493f0fd57f34ef97c994436afd3881697402d4cf652ba8dc8eb8a0d3ec05c75051f5365b26b9698d0800536831204a3932a9b7ca283f685bc19327a48dbf6b6a4a1bd52f3bb8b4226e6371526fd64a17aace84254e62ac8aa7f14026822280ac5ed97d3938e0299fc93e8b51ae3a0af4deaf212a4da791b2bd968b10e0f74d45c25c92e788eb2c05d74195079ac80a4b3305d85a473b4d04fcab426cdef82a4fb03a5492974906c9be0c9b16ecad1029bb7ffde9fa0b463a653ce2043c5d2509ff8fceab16be16ec3d1a17b84884258de181c5fa7700960dc374e3c5c295025304f2279029bf40185302883fff3a9472fd009b2e38187c75ef24042f2877d84e2543adc4e5a2e36f34cc52f52e7ebda0e997848eee201d5c964daa8f76dc9a9f700000000000c84b5480001bd03a6040000a340a84d3e300d8b020000000001595a');
INSERT INTO released_schema.bundles VALUES ('match_0664140aa614f300a63c53045293e7', 1, '\xfd377a585a0000016922de360200210110000000a8708e86e0022501a45d0043a9cac653c86a2c59ea4f2a3e2cab14cf1ea7978c84ee2c2d642f4fc9f9fb0a009fbdaeb6ee4f1cf961669facfb3612d32cb0d8b8c04f93fe837ad03cd7700c3438d2ced4444a61bd64d288f92a645a208f37ffb973f03e1c390886252bc311d73fc2e8becfba8864028353e8769e580ca8b340fa6d8fb67219f6b65af6f059821f072167086ef12e4afe11bcf741f02a3f01303442743d06bd1a74effa2d5dbcb73167065fd0d8512fb5764a638921524c3cb203302c40a17e3758cc51cec118524f8eeb2e0d36e983bf10b1bc9de5ea082e78080d917b674ac05ec42480c9bb2055b299bbfb027f8402f5673df4445f3a2231fdd5958aed9987e4424d668d6e81438086d507d44efca6615cadb143e94617a8a176939048013298fa23604b4544022cb8c6f62b7857fc51119674292973576c45c972483189cd49680d7ccfd1af855fe6947a23a563f7b65a402f196f36b3db42a59f9687d34bfd0d140ae7eaf3f7fb9696854a1ad952346ce71306db915d1de9147c9aae36a5e497fb09cd2032107353ea40d1ed7e7578977da36e7ca70a878bbdce86758873e1e5009950e0956200007d7ba85a0001bc03a60400000693f4863e300d8b020000000001595a');
INSERT INTO released_schema.bundles VALUES ('match_0664140aa92350724eb9ba3059fd91', 1, '\xfd377a585a0000016922de360200210110000000a8708e86e002d901f45d0043a9cac653c86a2c59ea4f2a3e2cab14cf1ea7978c84ee2c2fc7c8f3a617f2f540c2b52b3710b29f371df259f76af746e1bf74372025d86e78f87b042efe101b6ee0adc90178af352d6759f2030ca66fc64e38bc2b1e626aa38169a08efb1f8b5be6f606895a0fb8f299722aab4eb65d96993b2c16c887d5950ae5057a1a5f46f6fc35b68561f21d5400cd04c97ae4ca050e6421b7e38a2def2064204eb324e088cb59bc0cc651f04d161ee1a5364c559267e3dbd6f2e27b51ed99a84b356f012dee9997ce4287a2eaa01b6ad03248275755a28745511ced40835cbf9e9aaad57afda2cf320ee41169c031fed52556c6a7dc19e83ff6bb4b5cf8f9336ae0e71b088729f4a7eafbdc92bf54b5c902af09380390e11216b0a4e8b6c4f05b23b82931b176f3cb14c8e21febb3ae2b286d7b0c625b4cce154e95771c63381bb07f3677acc5a44749ae175b449297777dd68c0e99a8c072223edebe07b37508b4889e891f2aa583c23725a02d3f09af05cb60b02ab0cd717ac577b61979c99d8ec2cc61bea0b05c09e52c16fcfeeff2ef763012bddca6a3a2b93b3e1ff40f91b12bc63d612d14d64e45656cf9e33b96c8c0d1b520ca97bbbe84420653e050ce5a623d30b1eb05aab49a57040c5b8c81f92d071c7ac5577c8697a56d67bd4f9c9f528da19bb07c7980e7b983fa19209f660af0250a480000f19712c600018c04da050000a83d85103e300d8b020000000001595a');
INSERT INTO released_schema.bundles VALUES ('match_0664140aaa1f6e67204dc4e94d0f25', 1, '\xfd377a585a0000016922de360200210110000000a8708e86e0023901b05d0043a9cac653c86a2c59ea4f2a3e2cab14cf1ea7978c84ee2c303c4397663d01b6cc0b0f89e17239b2bedb031424226cd156822324c6717b8403e877b97961780800049f6084553c24c4d5888b13654d80cbbe6a7f2e7230cb53f80ae46dcc80f54a6218b7f2d7a0248ff24d6742e570a1b8241886eb95123e604ac348e2876a17363796286d11865803a3a5f1ccfe062f23e274c4e706ca547a331eee4106acf537b602fc35b78558506a793d4ca4c296dbbb923557340246247f987553980800783b54a43098f0583e89cb4fd77808e25ed319a8b8c0a7373c7bff2548e52ce600ec59e2ef0fa81476ef46b60f36f5025b2578d288e5e6dbe6fdda1a77c25d6348d72433e80f44d7b406a918b9a1eb1ef5a1097cfa1af19a26bd2a65204c7fc2a9248a8d5db2f7afda4c554611c33837d3da6756708b2485349ab7f1be8898ec5799dba0a8e323dcfed79fc3dceed4d2e0b0f16443b4625fdcf0678214bc9ee9cb11b7e86f5584832a7a73c8af58a7f052b46611b97da03aa667c53c1187afe19f55d9c7e8c3bd0d71bb955e03319a8b0f350039114ca02298b569e7c7b40d0ccf132c1564a984a449173c898eb1eb0000142540800001c803ba040000f634880c3e300d8b020000000001595a');
INSERT INTO released_schema.compaction VALUES (1, true);
INSERT INTO released_schema.daily_counts VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'webhook_deliveries', 20820, 'webhook_0664140aa03767b0572df923abe672', 6, 0);
INSERT INTO released_schema.deliveries VALUES ('delivery_0664140aa59bb14b5a0de82124ed1a', 'webhook_0664140aa03767b0572df923abe672', 'event_29325962256f967ccce1a3637406b5', 'match.finished', '{"match_id":"match_0664140aa571671a8b2283027d8f8c","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null},{"player_id":"player_0664140aa016ea68061c0333ec590d","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798887101012, 9007199254740992, 'delivered', 1, 1798887101098, 204, NULL, NULL);
INSERT INTO released_schema.deliveries VALUES ('delivery_0664140aa5dbb994c99ebc141e5409', 'webhook_0664140aa03767b0572df923abe672', 'event_4161187b597d7f59fb4abb143c6a72', 'match.finished', '{"match_id":"match_0664140aa5b95cdcdcddeae75ceb0e","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null},{"player_id":"player_0664140aa016ea68061c0333ec590d","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798887101029, 9007199254740992, 'delivered', 1, 1798887101107, 204, NULL, NULL);
INSERT INTO released_schema.deliveries VALUES ('delivery_0664140aa62dd07326e8f174bef0e7', 'webhook_0664140aa03767b0572df923abe672', 'event_9606461682e3814dbbe4878b9912c9', 'match.finished', '{"match_id":"match_0664140aa614f300a63c53045293e7","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null},{"player_id":"player_0664140aa02c0af4f396a0cf963224","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798887101050, 9007199254740992, 'delivered', 1, 1798887101108, 204, NULL, NULL);
INSERT INTO released_schema.deliveries VALUES ('delivery_0664140aab468bef1228d0ccc45d3e', 'webhook_0664140aa03767b0572df923abe672', 'event_f36e81dd37ba36dcce5da96e5cb307', 'match.finished', '{"match_id":"match_0664140aaa1f6e67204dc4e94d0f25","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664140aa97bc692d372d9c7972e4a","round":1},"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa016ea68061c0333ec590d","bot":null},{"player_id":"player_0664140aa8467b0952117e4425ba7c","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798887101384, 9007199254740992, 'delivered', 1, 1798887101394, 204, NULL, NULL);
INSERT INTO released_schema.deliveries VALUES ('delivery_0664140aa609c67369c8a9ab9b4a5a', 'webhook_0664140aa03767b0572df923abe672', 'event_651718020f2bed429a5fe8e780e410', 'match.finished', '{"match_id":"match_0664140aa5ec4e84298bd9d1e2ab73","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null},{"player_id":"player_0664140aa0221737e14976afaf34ed","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798887101041, 9007199254740992, 'delivered', 1, 1798887101109, 204, NULL, NULL);
INSERT INTO released_schema.deliveries VALUES ('delivery_0664140aa971e332d51d4018572029', 'webhook_0664140aa03767b0572df923abe672', 'event_b0c53f4f06cbb9440a0bc019d32a87', 'match.finished', '{"match_id":"match_0664140aa92350724eb9ba3059fd91","game":"sudoku","mode":"ranked","league":"today","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"difficulty":"medium","max_clears":2000},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664140aa016ea68061c0333ec590d"},"seats":[{"player_id":"player_0664140aa016ea68061c0333ec590d","bot":null}],"result":{"ranks":[1],"scores":[0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798887101264, 9007199254740992, 'delivered', 1, 1798887101284, 204, NULL, NULL);
INSERT INTO released_schema.events VALUES (1, 'event_42394326b2d4a55a2b8e1c12c00a6a', 'app_0664140a9ea08e2be7281e65d6536c', 0, 'tournament.started', '{"tournament_id":"tournament_0664140a9ed7085f5dcdcebe46c66d","name":"All-day oware arena","format":"arena","game":"oware","metadata":{},"cancel_reason":null,"players":[]}', 1798887100793);
INSERT INTO released_schema.events VALUES (2, 'event_4c7533adeb57e48ec9b2f73791a91a', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.started', '{"match_id":"match_0664140aa412f99b219bcca0728e19","game":"bead-match","mode":"casual","league":null,"tournament":null,"status":"active","version":1,"metadata":{},"options":{"moves":12,"target":500,"store":true},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664140aa0043ecf8ccd14721ab3d9"},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798887100917);
INSERT INTO released_schema.events VALUES (3, 'event_9685145f38449b086e1afad5de8cd8', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.started', '{"match_id":"match_0664140aa45a7be4c3a897511230a1","game":"trivia","mode":"casual","league":null,"tournament":null,"status":"active","version":1,"metadata":{},"options":{"pack":"quiz","count":1,"category":null,"difficulty":null},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664140aa0043ecf8ccd14721ab3d9"},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798887100966);
INSERT INTO released_schema.events VALUES (4, 'event_42e8eb766cbf0a73742e75c9c44c16', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'ticket.cancelled', '{"ticket_id":"ticket_0664140aa51b2560b7ca9c6bcb8ee9","game":"chess","player_id":"player_0664140aa0043ecf8ccd14721ab3d9","cancel_reason":"withdrawn"}', 1798887101001);
INSERT INTO released_schema.events VALUES (5, 'event_5f836ef7cff7949063dc38500a4e5f', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.started', '{"match_id":"match_0664140aa571671a8b2283027d8f8c","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null},{"player_id":"player_0664140aa016ea68061c0333ec590d","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798887101006);
INSERT INTO released_schema.events VALUES (6, 'event_29325962256f967ccce1a3637406b5', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.finished', '{"match_id":"match_0664140aa571671a8b2283027d8f8c","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null},{"player_id":"player_0664140aa016ea68061c0333ec590d","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798887101012);
INSERT INTO released_schema.events VALUES (7, 'event_bce276e3e6e9944373a72f779e3afb', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.started', '{"match_id":"match_0664140aa5b95cdcdcddeae75ceb0e","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null},{"player_id":"player_0664140aa016ea68061c0333ec590d","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798887101023);
INSERT INTO released_schema.events VALUES (8, 'event_4161187b597d7f59fb4abb143c6a72', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.finished', '{"match_id":"match_0664140aa5b95cdcdcddeae75ceb0e","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null},{"player_id":"player_0664140aa016ea68061c0333ec590d","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798887101029);
INSERT INTO released_schema.events VALUES (9, 'event_fa7261e1ff6e827132b0d026afa700', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.started', '{"match_id":"match_0664140aa5ec4e84298bd9d1e2ab73","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null},{"player_id":"player_0664140aa0221737e14976afaf34ed","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798887101035);
INSERT INTO released_schema.events VALUES (10, 'event_651718020f2bed429a5fe8e780e410', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.finished', '{"match_id":"match_0664140aa5ec4e84298bd9d1e2ab73","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null},{"player_id":"player_0664140aa0221737e14976afaf34ed","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798887101041);
INSERT INTO released_schema.events VALUES (11, 'event_aa9c640d5e650d7537ca95eb3a194c', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.started', '{"match_id":"match_0664140aa614f300a63c53045293e7","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null},{"player_id":"player_0664140aa02c0af4f396a0cf963224","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798887101045);
INSERT INTO released_schema.events VALUES (12, 'event_9606461682e3814dbbe4878b9912c9', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.finished', '{"match_id":"match_0664140aa614f300a63c53045293e7","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null},{"player_id":"player_0664140aa02c0af4f396a0cf963224","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798887101050);
INSERT INTO released_schema.events VALUES (13, 'event_d2d604adc510a43aea2ea8ae7326a5', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.voided', '{"match_id":"match_0664140aa5b95cdcdcddeae75ceb0e","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":3,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null},{"player_id":"player_0664140aa016ea68061c0333ec590d","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":"A test"}', 1798887101054);
INSERT INTO released_schema.events VALUES (14, 'event_9b5a91f6e9d0b24e03989314091b58', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'rating.changed', '{"match_id":"match_0664140aa571671a8b2283027d8f8c","metadata":{},"league":"cup","player_id":"player_0664140aa0043ecf8ccd14721ab3d9","before":1500,"after":1605,"sequence":1798887101097000}', 1798887101131);
INSERT INTO released_schema.events VALUES (15, 'event_eb8326873901d557a0956e746847b4', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'rating.changed', '{"match_id":"match_0664140aa571671a8b2283027d8f8c","metadata":{},"league":"cup","player_id":"player_0664140aa016ea68061c0333ec590d","before":1500,"after":1395,"sequence":1798887101097000}', 1798887101131);
INSERT INTO released_schema.events VALUES (16, 'event_482b8ea579ca37e71a945ac5ab0b24', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'rating.changed', '{"match_id":"match_0664140aa5b95cdcdcddeae75ceb0e","metadata":{},"league":"cup","player_id":"player_0664140aa0043ecf8ccd14721ab3d9","before":1605,"after":1686,"sequence":1798887101113000}', 1798887101156);
INSERT INTO released_schema.events VALUES (17, 'event_4af3b24fcd5c8288ffa380207057c3', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'rating.changed', '{"match_id":"match_0664140aa5b95cdcdcddeae75ceb0e","metadata":{},"league":"cup","player_id":"player_0664140aa016ea68061c0333ec590d","before":1395,"after":1314,"sequence":1798887101113000}', 1798887101157);
INSERT INTO released_schema.events VALUES (19, 'event_5fb414fad813071774cf9f77ddd590', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'rating.changed', '{"match_id":"match_0664140aa5ec4e84298bd9d1e2ab73","metadata":{},"league":"cup","player_id":"player_0664140aa0221737e14976afaf34ed","before":1500,"after":1411,"sequence":1798887101113001}', 1798887101163);
INSERT INTO released_schema.events VALUES (21, 'event_6b51cc2014094fccf5d862d5196581', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'rating.changed', '{"match_id":"match_0664140aa614f300a63c53045293e7","metadata":{},"league":"cup","player_id":"player_0664140aa0043ecf8ccd14721ab3d9","before":1764,"after":1832,"sequence":1798887101113002}', 1798887101163);
INSERT INTO released_schema.events VALUES (22, 'event_44d33d2df6049ca1d8a361d724f421', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'rating.changed', '{"match_id":"match_0664140aa5b95cdcdcddeae75ceb0e","metadata":{},"league":"cup","player_id":"player_0664140aa0043ecf8ccd14721ab3d9","before":1832,"after":1751,"sequence":1798887101131000}', 1798887101178);
INSERT INTO released_schema.events VALUES (26, 'event_832759acbdadb896e4e23fdc189b5a', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'tournament.started', '{"tournament_id":"tournament_0664140aa97bc692d372d9c7972e4a","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"players":[]}', 1798887101324);
INSERT INTO released_schema.events VALUES (28, 'event_172f0f1cfa33bd8f41c748205ebbd9', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'tournament.paired', '{"tournament_id":"tournament_0664140aa97bc692d372d9c7972e4a","name":"Cup","format":"swiss","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664140aaa1f6e67204dc4e94d0f25","players":[{"player_id":"player_0664140aa016ea68061c0333ec590d"},{"player_id":"player_0664140aa8467b0952117e4425ba7c"}]}', 1798887101341);
INSERT INTO released_schema.events VALUES (30, 'event_52dc2af3141044bf7841496f76212e', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'tournament.finished', '{"tournament_id":"tournament_0664140aa97bc692d372d9c7972e4a","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"players":[{"player_id":"player_0664140aa016ea68061c0333ec590d","rank":1,"prizes":{"coins":5}},{"player_id":"player_0664140aa8467b0952117e4425ba7c","rank":2,"prizes":{}}]}', 1798887101411);
INSERT INTO released_schema.events VALUES (31, 'event_ce9005613406f0ce55f38471819ba7', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'tournament.started', '{"tournament_id":"tournament_0664140aac5897a767fc3d30433975","name":"Cup","format":"knockout","game":"oware","metadata":{},"cancel_reason":null,"players":[]}', 1798887101485);
INSERT INTO released_schema.events VALUES (33, 'event_8c1bc4206f3cc5c6225c60dc69b1f8', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'tournament.paired', '{"tournament_id":"tournament_0664140aac5897a767fc3d30433975","name":"Cup","format":"knockout","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664140aacad1c4ce9ef30bdc46e93","players":[{"player_id":"player_0664140aa016ea68061c0333ec590d"},{"player_id":"player_0664140aa8467b0952117e4425ba7c"}]}', 1798887101497);
INSERT INTO released_schema.events VALUES (18, 'event_a498d8d890e13a146e431d6bb47437', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'rating.changed', '{"match_id":"match_0664140aa5ec4e84298bd9d1e2ab73","metadata":{},"league":"cup","player_id":"player_0664140aa0043ecf8ccd14721ab3d9","before":1686,"after":1764,"sequence":1798887101113001}', 1798887101158);
INSERT INTO released_schema.events VALUES (20, 'event_8819d74560fe8e0dc753091071d23c', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'rating.changed', '{"match_id":"match_0664140aa614f300a63c53045293e7","metadata":{},"league":"cup","player_id":"player_0664140aa02c0af4f396a0cf963224","before":1500,"after":1419,"sequence":1798887101113002}', 1798887101163);
INSERT INTO released_schema.events VALUES (23, 'event_8e83d041c84b703831ae2775e2c7a7', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'rating.changed', '{"match_id":"match_0664140aa5b95cdcdcddeae75ceb0e","metadata":{},"league":"cup","player_id":"player_0664140aa016ea68061c0333ec590d","before":1314,"after":1395,"sequence":1798887101131000}', 1798887101178);
INSERT INTO released_schema.events VALUES (27, 'event_ce1f3b6455411dd514f80bcb774c76', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.started', '{"match_id":"match_0664140aaa1f6e67204dc4e94d0f25","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664140aa97bc692d372d9c7972e4a","round":1},"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa016ea68061c0333ec590d","bot":null},{"player_id":"player_0664140aa8467b0952117e4425ba7c","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798887101336);
INSERT INTO released_schema.events VALUES (32, 'event_0b4c983228b831e743f7e7e10fbcbb', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.started', '{"match_id":"match_0664140aacad1c4ce9ef30bdc46e93","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664140aac5897a767fc3d30433975","round":1},"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa016ea68061c0333ec590d","bot":null},{"player_id":"player_0664140aa8467b0952117e4425ba7c","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798887101494);
INSERT INTO released_schema.events VALUES (24, 'event_26709f9483abd821befa53dc3ddeda', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.started', '{"match_id":"match_0664140aa92350724eb9ba3059fd91","game":"sudoku","mode":"ranked","league":"today","tournament":null,"status":"active","version":1,"metadata":{},"options":{"difficulty":"medium","max_clears":2000},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664140aa016ea68061c0333ec590d"},"seats":[{"player_id":"player_0664140aa016ea68061c0333ec590d","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798887101257);
INSERT INTO released_schema.events VALUES (25, 'event_b0c53f4f06cbb9440a0bc019d32a87', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.finished', '{"match_id":"match_0664140aa92350724eb9ba3059fd91","game":"sudoku","mode":"ranked","league":"today","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"difficulty":"medium","max_clears":2000},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664140aa016ea68061c0333ec590d"},"seats":[{"player_id":"player_0664140aa016ea68061c0333ec590d","bot":null}],"result":{"ranks":[1],"scores":[0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798887101264);
INSERT INTO released_schema.events VALUES (34, 'event_882e861640e8eaa0ff5234af7605f7', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.started', '{"match_id":"match_0664140aae44c392db250c6da8aef7","game":"tic-tac-toe","mode":"ranked","league":"tic-tac-toe","tournament":null,"status":"active","version":1,"metadata":{},"options":{},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa0043ecf8ccd14721ab3d9","bot":null},{"player_id":"player_0664140aa016ea68061c0333ec590d","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798887101583);
INSERT INTO released_schema.events VALUES (29, 'event_f36e81dd37ba36dcce5da96e5cb307', 'app_0664140a9fc68569d6e9e1f8d2b475', 0, 'match.finished', '{"match_id":"match_0664140aaa1f6e67204dc4e94d0f25","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664140aa97bc692d372d9c7972e4a","round":1},"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140aa016ea68061c0333ec590d","bot":null},{"player_id":"player_0664140aa8467b0952117e4425ba7c","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798887101384);
INSERT INTO released_schema.friendships VALUES ('player_0664140aa016ea68061c0333ec590d', 'player_0664140aa0043ecf8ccd14721ab3d9', 'friend', 1798887101215);
INSERT INTO released_schema.friendships VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'player_0664140aa016ea68061c0333ec590d', 'friend', 1798887101215);
INSERT INTO released_schema.inventories VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'coins', 4);
INSERT INTO released_schema.inventories VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'bomb', 1);
INSERT INTO released_schema.inventories VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'gold-board', 1);
INSERT INTO released_schema.inventories VALUES ('player_0664140aa016ea68061c0333ec590d', 'coins', 5);
INSERT INTO released_schema.items VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'gold-board', 'Gold board');
INSERT INTO released_schema.keys VALUES ('acdc0bc49bddcba442f95d8406ead02fce15434239fc27ce46000483292626f8', 'app_0664140a9ea08e2be7281e65d6536c', false, 9007199254740992);
INSERT INTO released_schema.keys VALUES ('0b93cb491c7b3f4e2cbedd18bbfe8ba87479dac0525ad06304fa71bad55e0304', 'app_0664140a9ea08e2be7281e65d6536c', true, 9007199254740992);
INSERT INTO released_schema.keys VALUES ('4febc3b81ec5efa628e029f5e659e2fda4a6f8ba3ead0cfc5757fb08f804a50a', 'app_0664140a9fc68569d6e9e1f8d2b475', false, 9007199254740992);
INSERT INTO released_schema.keys VALUES ('0a9f3d1beb28094cda20425da27223cf868544d810f938b77e0139b08304fb9a', 'app_0664140a9fc68569d6e9e1f8d2b475', true, 9007199254740992);
INSERT INTO released_schema.leagues VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'daily-solitaire', '{"id":"daily-solitaire","game":"solitaire","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'daily-bead-match', '{"id":"daily-bead-match","game":"bead-match","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'daily-bubble-shooter', '{"id":"daily-bubble-shooter","game":"bubble-shooter","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'daily-sudoku', '{"id":"daily-sudoku","game":"sudoku","seats":1,"options":{},"clock":{"per_move_s":1800},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'daily-2048', '{"id":"daily-2048","game":"2048","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'daily-snake', '{"id":"daily-snake","game":"snake","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'daily-blocks', '{"id":"daily-blocks","game":"blocks","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'daily-word-rack', '{"id":"daily-word-rack","game":"word-rack","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'daily-trivia', '{"id":"daily-trivia","game":"trivia","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'daily-golf', '{"id":"daily-golf","game":"golf","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'cup', '{"id":"cup","game":"oware","seats":2,"options":{},"clock":{"per_move_s":60},"metric":"rating","timezone":"Africa/Lagos","challenges":false,"daily":false,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'today', '{"id":"today","game":"sudoku","seats":1,"options":{},"clock":{"per_move_s":1800},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.ledger VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'entry_0664140aa3f4f84656fadf06dc2087', 'coins', 10, 10, 'grant', NULL, 1798887100904, '{"kind":"key","id":"secret","name":"secret key"}', NULL, NULL);
INSERT INTO released_schema.ledger VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'entry_0664140aa40a8ef1c98e1e48440630', 'coins', -6, 4, 'purchase', NULL, 1798887100910, '{"kind":"player","id":"player_0664140aa0043ecf8ccd14721ab3d9","name":null}', NULL, NULL);
INSERT INTO released_schema.ledger VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'entry_0664140aa40c3b233d46c33300909b', 'bomb', 2, 2, 'purchase', NULL, 1798887100910, '{"kind":"player","id":"player_0664140aa0043ecf8ccd14721ab3d9","name":null}', NULL, NULL);
INSERT INTO released_schema.ledger VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'entry_0664140aa451bc6012db1af898c211', 'bomb', -1, 1, 'move', 'match_0664140aa412f99b219bcca0728e19', 1798887100928, '{"kind":"player","id":"player_0664140aa0043ecf8ccd14721ab3d9","name":null}', NULL, NULL);
INSERT INTO released_schema.ledger VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'entry_0664140aa8ffb4d3ef945dca5a7ce3', 'gold-board', 1, 1, 'grant', NULL, 1798887101235, '{"kind":"key","id":"secret","name":"secret key"}', NULL, 'order-1');
INSERT INTO released_schema.ledger VALUES ('player_0664140aa016ea68061c0333ec590d', 'entry_0664140aabb660cdc30cae3d418064', 'coins', 5, 5, 'prize', NULL, 1798887101412, '{"kind":"platform","id":"platform","name":"Parlour"}', 'Cup', 'tournament_0664140aa97bc692d372d9c7972e4a');
INSERT INTO released_schema.matches VALUES ('match_0664140aa412f99b219bcca0728e19', 'app_0664140a9fc68569d6e9e1f8d2b475', 'bead-match', NULL, 'active', 2, 1, 1801487520000, NULL, 1798887100914, '{"game":"bead-match","rules_version":1,"seed":"3c9a0069943e929e153dafc41a186b57a35950cec0fd54704a2d383e623dd247","options":{"moves":12,"target":500,"store":true},"origin":"player","created_at":1798887100914,"metadata":{},"creator":"player_0664140aa0043ecf8ccd14721ab3d9"}', false, NULL, 1);
INSERT INTO released_schema.matches VALUES ('match_0664140aa45a7be4c3a897511230a1', 'app_0664140a9fc68569d6e9e1f8d2b475', 'trivia', NULL, 'active', 1, 1, 1801487520000, NULL, 1798887100964, '{"game":"trivia","rules_version":1,"seed":"5fdb430597304c51892b0fbc51c0b7a386e8216b825092f98a7c32bb012e8b09","options":{"pack":"quiz","count":1,"category":null,"difficulty":null},"origin":"player","created_at":1798887100964,"pack_hash":"82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646","metadata":{},"creator":"player_0664140aa0043ecf8ccd14721ab3d9"}', false, NULL, 1);
INSERT INTO released_schema.matches VALUES ('match_0664140aa852f7d4c3c87d26dc6c11', 'app_0664140a9fc68569d6e9e1f8d2b475', 'whot', NULL, 'waiting', 1, 0, 1799521920000, '7SKHKV', 1798887101193, '{"game":"whot","rules_version":1,"seed":"286c0e30bf87487393efaed9288f08cfe64fcda6224141432415a53fcddb0f76","options":{"hand_size":5,"reshuffles":20,"defend":false,"pass_on":false},"origin":"player","created_at":1798887101193,"metadata":{},"join_code":"7SKHKV","creator":"player_0664140aa8467b0952117e4425ba7c"}', false, NULL, 1);
INSERT INTO released_schema.matches VALUES ('match_0664140aacad1c4ce9ef30bdc46e93', 'app_0664140a9fc68569d6e9e1f8d2b475', 'oware', NULL, 'active', 1, 1, 1798887161493, NULL, 1798887101493, '{"game":"oware","rules_version":1,"seed":"509092b7779e16b55a68ccfd41b79f04246235a1a8c7f95a824350da4b367a55","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798887101493,"clock":{"per_move_s":60.0},"spectators":true,"metadata":{},"tournament":{"id":"tournament_0664140aac5897a767fc3d30433975","round":1,"table":1,"show_up_s":60}}', false, 'tournament_0664140aac5897a767fc3d30433975', 1);
INSERT INTO released_schema.matches VALUES ('match_0664140aae44c392db250c6da8aef7', 'app_0664140a9fc68569d6e9e1f8d2b475', 'tic-tac-toe', 'tic-tac-toe', 'active', 3, 2, 1798887161585, NULL, 1798887101582, '{"game":"tic-tac-toe","rules_version":1,"seed":"b81bd8101e6f20607b4516eb6a7779743ef385e0f038824d1b9dade45282ed1e","options":{},"origin":"app","created_at":1798887101582,"clock":{"per_move_s":60},"ranking":{"league":"tic-tac-toe","metric":"rating","timezone":"UTC"},"metadata":{}}', false, NULL, 1);
INSERT INTO released_schema.matches VALUES ('match_0664140aa571671a8b2283027d8f8c', 'app_0664140a9fc68569d6e9e1f8d2b475', 'oware', 'cup', 'finished', 2, 0, NULL, NULL, 1798887101003, '{"game":"oware","rules_version":1,"seed":"a1acff3ceab17c602b03a40ae88868eb1a0d2a4aac8868f7c35d93877700584b","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798887101003,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}', false, NULL, 2);
INSERT INTO released_schema.matches VALUES ('match_0664140aa5b95cdcdcddeae75ceb0e', 'app_0664140a9fc68569d6e9e1f8d2b475', 'oware', 'cup', 'finished', 3, 0, NULL, NULL, 1798887101021, '{"game":"oware","rules_version":1,"seed":"82e6d91d19b3a2bd09cb4332a197afece846e3a69e44555b72dd4173b1c294d6","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798887101021,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}', false, NULL, 3);
INSERT INTO released_schema.matches VALUES ('match_0664140aa5ec4e84298bd9d1e2ab73', 'app_0664140a9fc68569d6e9e1f8d2b475', 'oware', 'cup', 'finished', 2, 0, NULL, NULL, 1798887101034, '{"game":"oware","rules_version":1,"seed":"f73ba6726245d5618c20d1fc5ffda31046b7bfb943d45d26f07d494c6408edb2","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798887101034,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}', false, NULL, 2);
INSERT INTO released_schema.matches VALUES ('match_0664140aa614f300a63c53045293e7', 'app_0664140a9fc68569d6e9e1f8d2b475', 'oware', 'cup', 'finished', 2, 0, NULL, NULL, 1798887101044, '{"game":"oware","rules_version":1,"seed":"1f469ed144f89df294a237aece33f7eb9c70051a54cbe1b0373b2d4393336371","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798887101044,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}', false, NULL, 2);
INSERT INTO released_schema.matches VALUES ('match_0664140aa92350724eb9ba3059fd91', 'app_0664140a9fc68569d6e9e1f8d2b475', 'sudoku', 'today', 'finished', 2, 0, NULL, NULL, 1798887101254, '{"game":"sudoku","rules_version":1,"seed":"","options":{"difficulty":"medium","max_clears":2000},"origin":"player","created_at":1798887101254,"clock":{"per_move_s":1800.0},"ranking":{"league":"today","metric":"best","timezone":"UTC","listed_reasons":["solved"],"penalty_s":6,"penalty_floor":1,"daily":true},"metadata":{},"creator":"player_0664140aa016ea68061c0333ec590d","shared":{"id":"app_0664140a9fc68569d6e9e1f8d2b475/today/2027-01-02","seed":"c77b9a8119e2927ffd7acfbcc7cf629d72025a89816289fd28465bee552f2223","closes_at":1798934400000}}', false, NULL, 2);
INSERT INTO released_schema.matches VALUES ('match_0664140aaa1f6e67204dc4e94d0f25', 'app_0664140a9fc68569d6e9e1f8d2b475', 'oware', NULL, 'finished', 2, 0, NULL, NULL, 1798887101334, '{"game":"oware","rules_version":1,"seed":"73efad653c36a0bffe708e392ed7106911efdb74cb42c9b7a1e443602d6747e2","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798887101334,"clock":{"per_move_s":60.0},"spectators":true,"metadata":{},"tournament":{"id":"tournament_0664140aa97bc692d372d9c7972e4a","round":1,"table":1,"show_up_s":60}}', false, 'tournament_0664140aa97bc692d372d9c7972e4a', 2);
INSERT INTO released_schema.members VALUES ('staff_0664140a9f4151f382f3ef3ac9562d', 'app_0664140a9ea08e2be7281e65d6536c', 'admin@localhost', 'admin', false, '803c18db9586a3b66d88b626607281c4089e46aef8f169a606c017f7626eecbd', 1799146300595, true, 1798887100595);
INSERT INTO released_schema.members VALUES ('staff_0664140aadad75532bdd7030ed3791', 'app_0664140a9fc68569d6e9e1f8d2b475', 'viewer-c8444e8f@example.org', 'viewer', true, NULL, 1799146301541, false, 1798887101541);
INSERT INTO released_schema.named_keys VALUES ('key_0664140aad9a7698f8136ede4e3734', 'ff329eb2b0fe1838de9449d4dc2339752b5ae816c6b511adb9d8f63332a621a3', 'app_0664140a9fc68569d6e9e1f8d2b475', 'read', 'read', 1798887101538);
INSERT INTO released_schema.news VALUES ('player_0664140aa016ea68061c0333ec590d', 'event_832759acbdadb896e4e23fdc189b5a', 'tournament.started', '{"tournament_id":"tournament_0664140aa97bc692d372d9c7972e4a","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null}', 1798887101321);
INSERT INTO released_schema.news VALUES ('player_0664140aa8467b0952117e4425ba7c', 'event_832759acbdadb896e4e23fdc189b5a', 'tournament.started', '{"tournament_id":"tournament_0664140aa97bc692d372d9c7972e4a","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null}', 1798887101321);
INSERT INTO released_schema.news VALUES ('player_0664140aa016ea68061c0333ec590d', 'event_172f0f1cfa33bd8f41c748205ebbd9', 'tournament.paired', '{"tournament_id":"tournament_0664140aa97bc692d372d9c7972e4a","name":"Cup","format":"swiss","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664140aaa1f6e67204dc4e94d0f25"}', 1798887101340);
INSERT INTO released_schema.news VALUES ('player_0664140aa8467b0952117e4425ba7c', 'event_172f0f1cfa33bd8f41c748205ebbd9', 'tournament.paired', '{"tournament_id":"tournament_0664140aa97bc692d372d9c7972e4a","name":"Cup","format":"swiss","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664140aaa1f6e67204dc4e94d0f25"}', 1798887101340);
INSERT INTO released_schema.news VALUES ('player_0664140aa016ea68061c0333ec590d', 'event_52dc2af3141044bf7841496f76212e', 'tournament.finished', '{"tournament_id":"tournament_0664140aa97bc692d372d9c7972e4a","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"rank":1,"prizes":{"coins":5}}', 1798887101410);
INSERT INTO released_schema.news VALUES ('player_0664140aa8467b0952117e4425ba7c', 'event_52dc2af3141044bf7841496f76212e', 'tournament.finished', '{"tournament_id":"tournament_0664140aa97bc692d372d9c7972e4a","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"rank":2,"prizes":{}}', 1798887101410);
INSERT INTO released_schema.news VALUES ('player_0664140aa016ea68061c0333ec590d', 'event_ce9005613406f0ce55f38471819ba7', 'tournament.started', '{"tournament_id":"tournament_0664140aac5897a767fc3d30433975","name":"Cup","format":"knockout","game":"oware","metadata":{},"cancel_reason":null}', 1798887101484);
INSERT INTO released_schema.news VALUES ('player_0664140aa8467b0952117e4425ba7c', 'event_ce9005613406f0ce55f38471819ba7', 'tournament.started', '{"tournament_id":"tournament_0664140aac5897a767fc3d30433975","name":"Cup","format":"knockout","game":"oware","metadata":{},"cancel_reason":null}', 1798887101484);
INSERT INTO released_schema.news VALUES ('player_0664140aa016ea68061c0333ec590d', 'event_8c1bc4206f3cc5c6225c60dc69b1f8', 'tournament.paired', '{"tournament_id":"tournament_0664140aac5897a767fc3d30433975","name":"Cup","format":"knockout","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664140aacad1c4ce9ef30bdc46e93"}', 1798887101496);
INSERT INTO released_schema.news VALUES ('player_0664140aa8467b0952117e4425ba7c', 'event_8c1bc4206f3cc5c6225c60dc69b1f8', 'tournament.paired', '{"tournament_id":"tournament_0664140aac5897a767fc3d30433975","name":"Cup","format":"knockout","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664140aacad1c4ce9ef30bdc46e93"}', 1798887101496);
INSERT INTO released_schema.pack_contents VALUES ('82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646', 'questions', 'en', '', '', 1, '\x7b226b696e64223a227175657374696f6e73222c226c616e6775616765223a22656e222c226c6963656e6365223a22222c22736f75726365223a22222c226974656d73223a5b0a7b227175657374696f6e223a22576861742069732032202b20323f222c22636f72726563745f616e73776572223a2234222c22696e636f72726563745f616e7377657273223a5b2233222c2235222c223232225d7d0a5d7d0a');
INSERT INTO released_schema.packs VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'quiz', '82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646', false, 1798887100889);
INSERT INTO released_schema.players VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'app_0664140a9fc68569d6e9e1f8d2b475', 'x:user-9a9a3eeb9a46', 'Player 0', false, false, 0, 2, 1798887100646, '\x706c617965722030', NULL, NULL, 0, false, false, NULL, NULL);
INSERT INTO released_schema.players VALUES ('player_0664140aa0221737e14976afaf34ed', 'app_0664140a9fc68569d6e9e1f8d2b475', 'x:user-5c5053ca792c', 'Player 2', true, false, 1, 0, 1798887100654, '\x706c617965722032', NULL, NULL, 0, false, false, NULL, NULL);
INSERT INTO released_schema.players VALUES ('player_0664140aa02c0af4f396a0cf963224', 'app_0664140a9fc68569d6e9e1f8d2b475', NULL, 'Former player', false, true, 2, 0, 1798887100656, '\x', NULL, NULL, 0, false, false, NULL, NULL);
INSERT INTO released_schema.players VALUES ('player_0664140aa016ea68061c0333ec590d', 'app_0664140a9fc68569d6e9e1f8d2b475', 'x:user-0837a2988462', 'Player 1', false, false, 0, 5, 1798887100651, '\x706c617965722031', NULL, NULL, 0, false, false, NULL, NULL);
INSERT INTO released_schema.players VALUES ('player_0664140aa8467b0952117e4425ba7c', 'app_0664140a9fc68569d6e9e1f8d2b475', 'd:c5839c06cf2f3f8319afea264a8ca973b237278a168580c918315c13f716543b', 'Guest 6073', false, false, 0, 5, 1798887101187, '\x67756573742036303733', NULL, NULL, 0, false, false, NULL, NULL);
INSERT INTO released_schema.prices VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'bomb', 20);
INSERT INTO released_schema.prices VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'colour_clear', 30);
INSERT INTO released_schema.prices VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'continue', 40);
INSERT INTO released_schema.prices VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'extra_moves', 25);
INSERT INTO released_schema.prices VALUES ('app_0664140a9ea08e2be7281e65d6536c', 'shuffle', 10);
INSERT INTO released_schema.prices VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'bomb', 3);
INSERT INTO released_schema.prices VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', 'gold-board', 1);
INSERT INTO released_schema.pulse VALUES (1, 1798887105409, 0);
INSERT INTO released_schema.receipts VALUES ('7468637f2f62353037aceb16025bb904f0b88c34', 'player_0664140aa0043ecf8ccd14721ab3d9', '6cfa2b45cef5d7419ea63e5e44d2d853e8955a84', 201, '\x7b226974656d73223a7b22636f696e73223a31307d7d', 1798887100905);
INSERT INTO released_schema.receipts VALUES ('583d2d406a2aef876c6352361c8caab441d3ffbb', '', '44136fa355b3678a1146ad16f7e8649e94fb4fc2', 200, '\x2222', 1798887101336);
INSERT INTO released_schema.receipts VALUES ('19aaf6fca22fe02003331ea731f4b337459f2b7a', '', '44136fa355b3678a1146ad16f7e8649e94fb4fc2', 200, '\x2222', 1798887101494);
INSERT INTO released_schema.reports VALUES ('report_0664140aa8e4aaee912b6830c1d511', 'app_0664140a9fc68569d6e9e1f8d2b475', 'player_0664140aa8467b0952117e4425ba7c', 'player_0664140aa0043ecf8ccd14721ab3d9', NULL, 'player', 'complaint', 'Stalls', '{"match_ids":[]}', 'open', NULL, 'player_0664140aa8467b0952117e4425ba7c player complaint player_0664140aa0043ecf8ccd14721ab3d9', 1798887101228, NULL);
INSERT INTO released_schema.runs VALUES ('player_0664140aa016ea68061c0333ec590d', 'app_0664140a9fc68569d6e9e1f8d2b475/today/2027-01-02', 'match_0664140aa92350724eb9ba3059fd91', 1798887101254);
INSERT INTO released_schema.seats VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'match_0664140aa412f99b219bcca0728e19', 0, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'match_0664140aa45a7be4c3a897511230a1', 0, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'match_0664140aa571671a8b2283027d8f8c', 0, true, 1, 1798887101009);
INSERT INTO released_schema.seats VALUES ('player_0664140aa016ea68061c0333ec590d', 'match_0664140aa571671a8b2283027d8f8c', 1, true, 1, 1798887101009);
INSERT INTO released_schema.seats VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'match_0664140aa5ec4e84298bd9d1e2ab73', 0, true, 1, 1798887101038);
INSERT INTO released_schema.seats VALUES ('player_0664140aa0221737e14976afaf34ed', 'match_0664140aa5ec4e84298bd9d1e2ab73', 1, true, 1, 1798887101038);
INSERT INTO released_schema.seats VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'match_0664140aa614f300a63c53045293e7', 0, true, 1, 1798887101048);
INSERT INTO released_schema.seats VALUES ('player_0664140aa02c0af4f396a0cf963224', 'match_0664140aa614f300a63c53045293e7', 1, true, 1, 1798887101048);
INSERT INTO released_schema.seats VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'match_0664140aa5b95cdcdcddeae75ceb0e', 0, true, 1, 1798887101054);
INSERT INTO released_schema.seats VALUES ('player_0664140aa016ea68061c0333ec590d', 'match_0664140aa5b95cdcdcddeae75ceb0e', 1, true, 1, 1798887101054);
INSERT INTO released_schema.seats VALUES ('player_0664140aa8467b0952117e4425ba7c', 'match_0664140aa852f7d4c3c87d26dc6c11', 0, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_0664140aa016ea68061c0333ec590d', 'match_0664140aa92350724eb9ba3059fd91', 0, true, 1, 1798887101261);
INSERT INTO released_schema.seats VALUES ('player_0664140aa016ea68061c0333ec590d', 'match_0664140aaa1f6e67204dc4e94d0f25', 0, true, 1, 1798887101382);
INSERT INTO released_schema.seats VALUES ('player_0664140aa8467b0952117e4425ba7c', 'match_0664140aaa1f6e67204dc4e94d0f25', 1, true, 1, 1798887101382);
INSERT INTO released_schema.seats VALUES ('player_0664140aa016ea68061c0333ec590d', 'match_0664140aacad1c4ce9ef30bdc46e93', 0, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_0664140aa8467b0952117e4425ba7c', 'match_0664140aacad1c4ce9ef30bdc46e93', 1, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_0664140aa0043ecf8ccd14721ab3d9', 'match_0664140aae44c392db250c6da8aef7', 0, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_0664140aa016ea68061c0333ec590d', 'match_0664140aae44c392db250c6da8aef7', 1, true, 1, 9007199254740992);
INSERT INTO released_schema.shared_seeds VALUES ('app_0664140a9fc68569d6e9e1f8d2b475/today/2027-01-02', 'app_0664140a9fc68569d6e9e1f8d2b475/today', '\x0a067375646f6b7510011a297b22646966666963756c7479223a226d656469756d222c226d61785f636c65617273223a323030307d2220c77b9a8119e2927ffd7acfbcc7cf629d72025a89816289fd28465bee552f222328013001', 1798934400000, NULL);
INSERT INTO released_schema.staff_accounts VALUES ('viewer-c8444e8f@example.org', '$argon2id$v=19$m=19456,t=2,p=1$3aTKszkku8rTKHpiPi3FEA$igc7n8i+St/RYGC98UDCAJx/Hfxep1+kL/ZATcoKFa8', NULL, 0);
INSERT INTO released_schema.staff_sessions VALUES ('8056f27262eb4575abe8418a961a33826e55d99bc13fb612c5925230e45ae5b0', 'staff_0664140aadad75532bdd7030ed3791', 1798930301576);
INSERT INTO released_schema.steps VALUES ('match_0664140aa412f99b219bcca0728e19', 1, 1798887100914, NULL, NULL, '{"status":"active","seats":[{"player":"player_0664140aa0043ecf8ccd14721ab3d9"}],"to_act":[0],"timing":{"since":1798887100914},"phase_since":1,"moved":[0],"started_at":1798887100914}', '[["{\"type\":\"started\",\"seat\":null}",[],""]]', '\x011fb3aa039aaa626561642d6d61746368010183a56d6f7665730ca6746172676574cd01f4a573746f7265c390c4203c9a0069943e929e153dafc41a186b57a35950cec0fd54704a2d383e623dd24731a0c085a5626f617264d93152425252424750595042594250594259474252475952425247525052505950475952524747595050424759525052524247a573636f726500aa6d6f7665735f6c6566740cad626f6f73746572735f6c6566740aa6736372697074a0');
INSERT INTO released_schema.steps VALUES ('match_0664140aa412f99b219bcca0728e19', 2, 1798887100923, 0, '{"seat":0,"move":{"type":"bomb","at":"d4"},"by":"player","digest":"e2330f64e0aa2e6f","item":"bomb"}', '{"status":"active","seats":[{"player":"player_0664140aa0043ecf8ccd14721ab3d9"}],"to_act":[0],"timing":{"since":1798887100923,"elapsed_ms":9},"phase_since":2,"moved":[2],"started_at":1798887100914}', '[["{\"type\":\"wave\",\"seat\":0,\"combo\":1,\"cleared\":[\"c3\",\"d3\",\"e3\",\"c4\",\"d4\",\"e4\",\"c5\",\"d5\",\"e5\"],\"points\":90,\"refills\":\"BRYRPYGYY\",\"board\":[\"YRYYYBG\",\"GGRPYBG\",\"PYBRGRR\",\"RBPRRPR\",\"BYYPPGY\",\"YPBYBPY\",\"RBRRBGP\"]}",[],""],["{\"type\":\"wave\",\"seat\":0,\"combo\":2,\"cleared\":[\"c7\",\"d7\",\"e7\"],\"points\":60,\"refills\":\"PPR\",\"board\":[\"YRPPRBG\",\"GGRPYBG\",\"PYBRGRR\",\"RBPRRPR\",\"BYYPPGY\",\"YPBYBPY\",\"RBRRBGP\"]}",[],""]]', '\x01a831d6b49aaa626561642d6d61746368010183a56d6f7665730ca6746172676574cd01f4a573746f7265c390c4203c9a0069943e929e153dafc41a186b57a35950cec0fd54704a2d383e623dd2473da0c085a5626f617264d93152425252424750595042594250594259595050475952425052525052505942524752524747525059424759525050524247a573636f7265cc96aa6d6f7665735f6c6566740cad626f6f73746572735f6c65667409a6736372697074a0');
INSERT INTO released_schema.steps VALUES ('match_0664140aa45a7be4c3a897511230a1', 1, 1798887100964, NULL, NULL, '{"status":"active","seats":[{"player":"player_0664140aa0043ecf8ccd14721ab3d9"}],"to_act":[0],"timing":{"since":1798887100964},"phase_since":1,"moved":[0],"started_at":1798887100964}', '[["{\"type\":\"started\",\"seat\":null}",[],""]]', '\x0156aa59849aa6747269766961010184a47061636ba47175697aa5636f756e7401a863617465676f7279c0aa646966666963756c7479c090c4205fdb430597304c51892b0fbc51c0b7a386e8216b825092f98a7c32bb012e8b0904d94038323434303636326366306233393431366233623433653366343336363439313763393434613735346236663831353633623864623165316162376339363436c086a6636f6d696e6790a87175657374696f6e85a474657874ae576861742069732032202b20323fa76f7074696f6e7394a133a135a134a23232a6616e7377657202a863617465676f7279c0a46e6f7465c0a8616e73776572656400a673747265616b00a573636f726500a46c617374c0');
INSERT INTO released_schema.steps VALUES ('match_0664140aa571671a8b2283027d8f8c', 2, 1798887101009, NULL, '{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}', '{"status":"finished","seats":[{"player":"player_0664140aa0043ecf8ccd14721ab3d9"},{"player":"player_0664140aa016ea68061c0333ec590d","status":"left"}],"timing":{"since":1798887101009,"elapsed_ms":6,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798887101003,"ended_at":1798887101009,"unattended_moves":1}', '[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]', '\x01d44cb5099aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d6974649101c420a1acff3ceab17c602b03a40ae88868eb1a0d2a4aac8868f7c35d93877700584b00a083a572616e6b73920102a673636f726573920000a6726561736f6ea872657369676e656486a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_0664140aa5ec4e84298bd9d1e2ab73', 2, 1798887101038, NULL, '{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}', '{"status":"finished","seats":[{"player":"player_0664140aa0043ecf8ccd14721ab3d9"},{"player":"player_0664140aa0221737e14976afaf34ed","status":"left"}],"timing":{"since":1798887101038,"elapsed_ms":4,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798887101034,"ended_at":1798887101038,"unattended_moves":1}', '[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]', '\x0160000f8c9aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d6974649101c420f73ba6726245d5618c20d1fc5ffda31046b7bfb943d45d26f07d494c6408edb200a083a572616e6b73920102a673636f726573920000a6726561736f6ea872657369676e656486a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_0664140aa5b95cdcdcddeae75ceb0e', 3, 1798887101054, NULL, NULL, '{"status":"finished","seats":[{"player":"player_0664140aa0043ecf8ccd14721ab3d9"},{"player":"player_0664140aa016ea68061c0333ec590d","status":"left"}],"timing":{"since":1798887101026,"elapsed_ms":5,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798887101021,"ended_at":1798887101026,"void_reason":"A test","unattended_moves":1}', '[["{\"type\":\"voided\",\"seat\":null,\"reason\":\"A test\"}",[],""]]', '\x01783c57a89aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d6974649101c42082e6d91d19b3a2bd09cb4332a197afece846e3a69e44555b72dd4173b1c294d600a083a572616e6b73920102a673636f726573920000a6726561736f6ea872657369676e656486a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_0664140aa614f300a63c53045293e7', 2, 1798887101048, NULL, '{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}', '{"status":"finished","seats":[{"player":"player_0664140aa0043ecf8ccd14721ab3d9"},{"player":"player_0664140aa02c0af4f396a0cf963224","status":"left"}],"timing":{"since":1798887101048,"elapsed_ms":4,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798887101044,"ended_at":1798887101048,"unattended_moves":1}', '[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]', '\x0132422db69aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d6974649101c4201f469ed144f89df294a237aece33f7eb9c70051a54cbe1b0373b2d439333637100a083a572616e6b73920102a673636f726573920000a6726561736f6ea872657369676e656486a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_0664140aa852f7d4c3c87d26dc6c11', 1, 1798887101193, NULL, NULL, '{"status":"waiting","seats":[{"player":"player_0664140aa8467b0952117e4425ba7c"},{"status":"open"}]}', '[]', '\x');
INSERT INTO released_schema.steps VALUES ('match_0664140aa92350724eb9ba3059fd91', 2, 1798887101261, NULL, '{"seat":null,"move":{"type":"leave","seat":0,"reason":"resigned"},"by":"platform"}', '{"status":"finished","seats":[{"player":"player_0664140aa016ea68061c0333ec590d","status":"left"}],"timing":{"since":1798887101261,"elapsed_ms":7,"remaining_ms":[1799993]},"phase_since":2,"moved":[0],"result":{"ranks":[1],"scores":[0],"reason":"resigned"},"started_at":1798887101254,"ended_at":1798887101261,"unattended_moves":1}', '[["{\"type\":\"leave\",\"seat\":0,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1],\"scores\":[0],\"reason\":\"resigned\"}}",[],""]]', '\x01bede23bd9aa67375646f6b75010182aa646966666963756c7479a66d656469756daa6d61785f636c65617273cd07d09100c420c77b9a8119e2927ffd7acfbcc7cf629d72025a89816289fd28465bee552f2223ccb9a083a572616e6b739101a673636f7265739100a6726561736f6ea872657369676e656482a5736865657484a6676976656e73d9512e2e372e2e2e2e2e2e2e2e2e3837312e2e332e2e352e2e3631372e352e332e31372e2e39372e2e2e352e2e3831322e312e2e3834352e33372e2e392e2e2e2e2e2e392e382e3733352e352e2e342e2e3932a5626f617264d9512e2e372e2e2e2e2e2e2e2e2e3837312e2e332e2e352e2e3631372e352e332e31372e2e39372e2e2e352e2e3831322e312e2e3834352e33372e2e392e2e2e2e2e2e392e382e3733352e352e2e342e2e3932a872656a656374656480ab636c656172735f6c656674cd07d0a8736f6c7574696f6ed951383137353334393236393236383731353433343335393236313738353833343137323639373634323539333831323931333638343537333732363935383134363439313832373335313538373433363932');
INSERT INTO released_schema.steps VALUES ('match_0664140aacad1c4ce9ef30bdc46e93', 1, 1798887101493, NULL, NULL, '{"status":"active","seats":[{"player":"player_0664140aa016ea68061c0333ec590d"},{"player":"player_0664140aa8467b0952117e4425ba7c"}],"to_act":[0],"timing":{"since":1798887101493,"remaining_ms":[60000,60000],"running":[0],"show_by":[60000,0]},"phase_since":1,"moved":[0,0],"started_at":1798887101493}', '[["{\"type\":\"started\",\"seat\":null}",[],""]]', '\x01279d43579aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d69746490c420509092b7779e16b55a68ccfd41b79f04246235a1a8c7f95a824350da4b367a5500a0c086a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_0664140aae44c392db250c6da8aef7', 1, 1798887101582, NULL, NULL, '{"status":"active","seats":[{"player":"player_0664140aa0043ecf8ccd14721ab3d9"},{"player":"player_0664140aa016ea68061c0333ec590d"}],"to_act":[0],"timing":{"since":1798887101582,"remaining_ms":[60000,60000],"running":[0]},"phase_since":1,"moved":[0,0],"started_at":1798887101582}', '[["{\"type\":\"started\",\"seat\":null}",[],""]]', '\x016dd9ea439aab7469632d7461632d746f6501028090c420b81bd8101e6f20607b4516eb6a7779743ef385e0f038824d1b9dade45282ed1e00a0c082a5626f61726480a47475726e00');
INSERT INTO released_schema.steps VALUES ('match_0664140aaa1f6e67204dc4e94d0f25', 2, 1798887101382, NULL, '{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}', '{"status":"finished","seats":[{"player":"player_0664140aa016ea68061c0333ec590d"},{"player":"player_0664140aa8467b0952117e4425ba7c","status":"left"}],"timing":{"since":1798887101382,"elapsed_ms":48,"remaining_ms":[60000,60000],"show_by":[60000,0]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798887101334,"ended_at":1798887101382,"unattended_moves":1}', '[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]', '\x01f3b2f2039aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d6974649101c42073efad653c36a0bffe708e392ed7106911efdb74cb42c9b7a1e443602d6747e200a083a572616e6b73920102a673636f726573920000a6726561736f6ea872657369676e656486a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_0664140aae44c392db250c6da8aef7', 2, 1798887101585, 0, '{"seat":0,"move":{"type":"place","at":"a1"},"by":"player","digest":"062da183df8eb551"}', '{"status":"active","seats":[{"player":"player_0664140aa0043ecf8ccd14721ab3d9"},{"player":"player_0664140aa016ea68061c0333ec590d"}],"to_act":[1],"timing":{"since":1798887101585,"elapsed_ms":3,"remaining_ms":[60000,60000],"running":[1]},"phase_since":2,"moved":[2,0],"started_at":1798887101582}', '[["{\"type\":\"place\",\"seat\":0,\"at\":\"a1\"}",[],""]]', '\x01a8425a549aab7469632d7461632d746f6501028090c420b81bd8101e6f20607b4516eb6a7779743ef385e0f038824d1b9dade45282ed1e00a0c082a5626f61726481a2613100a47475726e01');
INSERT INTO released_schema.steps VALUES ('match_0664140aae44c392db250c6da8aef7', 3, 1798887101590, NULL, NULL, '{"status":"active","seats":[{"player":"player_0664140aa0043ecf8ccd14721ab3d9"},{"player":"player_0664140aa016ea68061c0333ec590d"}],"to_act":[1],"timing":{"since":1798887101585,"elapsed_ms":3,"remaining_ms":[60000,60000],"running":[1]},"phase_since":2,"moved":[2,0],"draw_offer":{"seat":0,"accepted":[0]},"offered":[0],"started_at":1798887101582}', '[["{\"type\":\"draw_offered\",\"seat\":0}",[],""]]', '\x01a8425a549aab7469632d7461632d746f6501028090c420b81bd8101e6f20607b4516eb6a7779743ef385e0f038824d1b9dade45282ed1e00a0c082a5626f61726481a2613100a47475726e01');
INSERT INTO released_schema.used_references VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', '4b08242598e89818f98b9cf7ec0d8ee9033be2c56e579847b0d60b6db516f746', 'player_0664140aa0043ecf8ccd14721ab3d9', '8149a97dd7528f1f2f104a83628ed5cd36df5a7b657a083811837f3bd36b7191', '{"items":{"bomb":1,"coins":4,"gold-board":1}}');
INSERT INTO released_schema.used_references VALUES ('app_0664140a9fc68569d6e9e1f8d2b475', '08cb326cd9b38199e15156a6588a0d936ac1153f6878c84f71e63bfb90a4596b', 'player_0664140aa016ea68061c0333ec590d', 'd316a6b1e819b579fb995de2d0a6f8c6a5783fbbc72d2a89bc94fa0650e4b207', 'null');
INSERT INTO released_schema.webhooks VALUES ('webhook_0664140aa03767b0572df923abe672', 'app_0664140a9fc68569d6e9e1f8d2b475', 'http://127.0.0.1:44327/hook', 'whsec_J+OVqCdlPeyIB2FCABV+kxiwuMH0l1uxBGXsFQ7iqlo=', 'match.finished', 1798887100659, false, NULL);
ALTER TABLE ONLY released_schema.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY released_schema.apps
    ADD CONSTRAINT apps_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.audit
    ADD CONSTRAINT audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.blocks
    ADD CONSTRAINT blocks_pkey PRIMARY KEY (player_id, other_id);
ALTER TABLE ONLY released_schema.bundles
    ADD CONSTRAINT bundles_pkey PRIMARY KEY (match_id, last_version);
ALTER TABLE ONLY released_schema.compaction
    ADD CONSTRAINT compaction_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.counted
    ADD CONSTRAINT counted_pkey PRIMARY KEY (kind);
ALTER TABLE ONLY released_schema.daily_counts
    ADD CONSTRAINT daily_counts_pkey PRIMARY KEY (app_id, kind, day, name);
ALTER TABLE ONLY released_schema.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (serial);
ALTER TABLE ONLY released_schema.feeds
    ADD CONSTRAINT feeds_pkey PRIMARY KEY (app_id);
ALTER TABLE ONLY released_schema.friendships
    ADD CONSTRAINT friendships_pkey PRIMARY KEY (player_id, other_id);
ALTER TABLE ONLY released_schema.gateways
    ADD CONSTRAINT gateways_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.inventories
    ADD CONSTRAINT inventories_pkey PRIMARY KEY (player_id, item);
ALTER TABLE ONLY released_schema.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (match_id, invitee_id);
ALTER TABLE ONLY released_schema.items
    ADD CONSTRAINT items_pkey PRIMARY KEY (app_id, item);
ALTER TABLE ONLY released_schema.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY released_schema.leagues
    ADD CONSTRAINT leagues_pkey PRIMARY KEY (app_id, id);
ALTER TABLE ONLY released_schema.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (player_id, id);
ALTER TABLE ONLY released_schema.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.move_keys
    ADD CONSTRAINT move_keys_pkey PRIMARY KEY (match_at, key);
ALTER TABLE ONLY released_schema.named_keys
    ADD CONSTRAINT named_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.news
    ADD CONSTRAINT news_pkey PRIMARY KEY (player_id, id);
ALTER TABLE ONLY released_schema.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (player_id, match_id);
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
ALTER TABLE ONLY released_schema.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (player_id, gateway_id);
ALTER TABLE ONLY released_schema.prices
    ADD CONSTRAINT prices_pkey PRIMARY KEY (app_id, item);
ALTER TABLE ONLY released_schema.pulse
    ADD CONSTRAINT pulse_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (match_id);
ALTER TABLE ONLY released_schema.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (player_id, seed_id);
ALTER TABLE ONLY released_schema.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (player_id, match_id);
ALTER TABLE ONLY released_schema.shared_seeds
    ADD CONSTRAINT shared_seeds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.staff_accounts
    ADD CONSTRAINT staff_accounts_pkey PRIMARY KEY (email);
ALTER TABLE ONLY released_schema.staff_guesses
    ADD CONSTRAINT staff_guesses_pkey PRIMARY KEY (subject);
ALTER TABLE ONLY released_schema.staff_sessions
    ADD CONSTRAINT staff_sessions_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY released_schema.steps
    ADD CONSTRAINT steps_pkey PRIMARY KEY (match_id, version);
ALTER TABLE ONLY released_schema.used_references
    ADD CONSTRAINT used_references_pkey PRIMARY KEY (app_id, hash);
ALTER TABLE ONLY released_schema.voidings
    ADD CONSTRAINT voidings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY released_schema.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
CREATE INDEX audit_by_action ON released_schema.audit USING btree (app_id, action, id);
CREATE INDEX audit_by_actor ON released_schema.audit USING btree (app_id, actor_id, id);
CREATE INDEX audit_by_app ON released_schema.audit USING btree (app_id, id);
CREATE INDEX audit_by_both ON released_schema.audit USING btree (app_id, actor_id, action, id);
CREATE INDEX audit_by_player ON released_schema.audit USING btree (player_id, id);
CREATE INDEX blocks_by_other ON released_schema.blocks USING btree (other_id, since);
CREATE INDEX deliveries_by_age ON released_schema.deliveries USING btree (created_at);
CREATE INDEX deliveries_due ON released_schema.deliveries USING btree (webhook_id, due_at);
CREATE INDEX deliveries_log ON released_schema.deliveries USING btree (webhook_id, id);
CREATE UNIQUE INDEX deliveries_once ON released_schema.deliveries USING btree (webhook_id, event_id);
CREATE INDEX deliveries_undelivered ON released_schema.deliveries USING btree (webhook_id, id) WHERE (status <> 'delivered'::text);
CREATE INDEX events_by_age ON released_schema.events USING btree (created_at);
CREATE INDEX events_in_order ON released_schema.events USING btree (app_id, "position", serial);
CREATE UNIQUE INDEX events_once ON released_schema.events USING btree (id);
CREATE INDEX friendships_by_other ON released_schema.friendships USING btree (other_id);
CREATE INDEX friendships_by_status ON released_schema.friendships USING btree (player_id, status, other_id);
CREATE INDEX guesses_by_age ON released_schema.staff_guesses USING btree (began_at);
CREATE INDEX invitations_by_age ON released_schema.invitations USING btree (at);
CREATE INDEX invitations_by_invitee ON released_schema.invitations USING btree (invitee_id);
CREATE INDEX invitations_by_player ON released_schema.invitations USING btree (player_id, at);
CREATE INDEX keys_by_app ON released_schema.keys USING btree (app_id);
CREATE INDEX matches_by_app ON released_schema.matches USING btree (app_id, id);
CREATE UNIQUE INDEX matches_by_code ON released_schema.matches USING btree (app_id, join_code) WHERE (join_code IS NOT NULL);
CREATE INDEX matches_by_game ON released_schema.matches USING btree (app_id, game, id);
CREATE INDEX matches_by_league ON released_schema.matches USING btree (app_id, league, id) WHERE (league IS NOT NULL);
CREATE INDEX matches_by_tournament ON released_schema.matches USING btree (tournament, id) WHERE (tournament IS NOT NULL);
CREATE INDEX matches_due ON released_schema.matches USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX matches_due_in_turn ON released_schema.matches USING btree (unattended, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX matches_to_compact ON released_schema.matches USING btree (created_at, id) WHERE ((due_at IS NULL) AND (first_step < version));
CREATE INDEX matches_unfinished ON released_schema.matches USING btree (app_id, status, id) WHERE (status <> 'finished'::text);
CREATE INDEX members_by_email ON released_schema.members USING btree (email);
CREATE UNIQUE INDEX members_by_link ON released_schema.members USING btree (link_hash);
CREATE UNIQUE INDEX members_once ON released_schema.members USING btree (app_id, email);
CREATE INDEX named_keys_by_app ON released_schema.named_keys USING btree (app_id, id);
CREATE UNIQUE INDEX named_keys_by_hash ON released_schema.named_keys USING btree (hash);
CREATE INDEX news_by_age ON released_schema.news USING btree (created_at);
CREATE INDEX news_in_order ON released_schema.news USING btree (player_id, created_at);
CREATE INDEX outages_by_end ON released_schema.outages USING btree (ended_at);
CREATE INDEX outbox_due ON released_schema.outbox USING btree (receiver, send_at);
CREATE INDEX players_by_app ON released_schema.players USING btree (app_id, id);
CREATE INDEX players_by_ban ON released_schema.players USING btree (banned_until) WHERE (banned_until IS NOT NULL);
CREATE UNIQUE INDEX players_by_identity ON released_schema.players USING btree (app_id, identity);
CREATE INDEX players_by_name ON released_schema.players USING btree (app_id, name_key, id);
CREATE INDEX players_unsorted ON released_schema.players USING btree (id) WHERE (name_key IS NULL);
CREATE INDEX presence_by_gateway ON released_schema.presence USING btree (gateway_id);
CREATE INDEX receipts_by_age ON released_schema.receipts USING btree (created_at);
CREATE INDEX receipts_by_player ON released_schema.receipts USING btree (player_id);
CREATE INDEX references_by_player ON released_schema.used_references USING btree (player_id) WHERE (player_id IS NOT NULL);
CREATE INDEX reports_by_app ON released_schema.reports USING btree (app_id, id);
CREATE INDEX reports_by_player ON released_schema.reports USING btree (player_id, id);
CREATE INDEX reports_by_reporter ON released_schema.reports USING btree (reporter_id, id);
CREATE INDEX reports_by_status ON released_schema.reports USING btree (app_id, status, id);
CREATE UNIQUE INDEX reports_once ON released_schema.reports USING btree (open_as) WHERE (open_as IS NOT NULL);
CREATE INDEX runs_by_age ON released_schema.runs USING btree (created_at);
CREATE INDEX runs_by_seed ON released_schema.runs USING btree (seed_id, match_id);
CREATE INDEX seats_by_end ON released_schema.seats USING btree (player_id, ended_at);
CREATE INDEX seeds_by_owner ON released_schema.shared_seeds USING btree (owner, closes_at);
CREATE INDEX seeds_withheld ON released_schema.shared_seeds USING btree (closes_at) WHERE (released_at IS NULL);
CREATE INDEX sessions_by_expiry ON released_schema.staff_sessions USING btree (expires_at);
CREATE INDEX sessions_by_member ON released_schema.staff_sessions USING btree (member_id);
CREATE INDEX webhooks_by_app ON released_schema.webhooks USING btree (app_id);
