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
INSERT INTO released_schema.apps VALUES ('app_0664150abbe1673eebda9f23b297a4', 'demo', '8b9852ff65244e11f6917ef537db059f1a9874ca25ceb7387bab3a27ed941f3a', true, true, true, true, false, 1798891397439, NULL, NULL);
INSERT INTO released_schema.apps VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'Test app', '50bb769ecb80934034942a81d3a07cbed2a1236f741bf51c1b908bce06b86e5c', true, false, true, false, true, 1798891397494, NULL, NULL);
INSERT INTO released_schema.audit VALUES ('audit_0664150abbe5a5effe9e41c0ace819', 'app_0664150abbe1673eebda9f23b297a4', 1798891397440, 'command', 'command', 'command line', 'app.create', 'app_0664150abbe1673eebda9f23b297a4', NULL, NULL, NULL, '{"name":"demo"}');
INSERT INTO released_schema.audit VALUES ('audit_0664150abc54194f2c38ca5f8c54b3', 'app_0664150abbe1673eebda9f23b297a4', 1798891397469, 'command', 'command', 'command line', 'staff.add', 'staff_0664150abc5117cbc77b3b151cc2a6', NULL, NULL, NULL, '{"email":"admin@localhost","role":"admin"}');
INSERT INTO released_schema.audit VALUES ('audit_0664150abc0eb4e270fdf81eedab4c', 'app_0664150abbe1673eebda9f23b297a4', 1798891397451, 'platform', 'platform', 'Parlour', 'tournament.create', 'tournament_0664150abbff2cc07ce2babdae79ba', NULL, NULL, NULL, '{"name":"All-day oware arena","format":"arena","game":"oware","seats":null,"options":{},"clock":null,"league":null,"starts_at":"2027-01-02T12:03:17Z","entry":"open","max_entrants":4096,"show_up_s":null,"break_s":10,"prizes":[{"rank":1,"item":"coins","quantity":100},{"rank":2,"item":"coins","quantity":50},{"rank":3,"item":"coins","quantity":25}],"repeat":"daily","timezone":"UTC","metadata":{},"best_of":null,"third_place":null,"rounds":null,"duration_s":86400}');
INSERT INTO released_schema.audit VALUES ('audit_0664150abc2af351c53538d1314fd5', 'app_0664150abbe1673eebda9f23b297a4', 1798891397458, 'platform', 'platform', 'Parlour', 'tournament.create', 'tournament_0664150abc253a167e26411c02e02f', NULL, NULL, NULL, '{"name":"Saturday cup","format":"knockout","game":"draughts","seats":null,"options":{},"clock":null,"league":null,"starts_at":"2027-01-09T15:00:00Z","entry":"open","max_entrants":4096,"show_up_s":null,"break_s":10,"prizes":[{"rank":1,"item":"coins","quantity":100},{"rank":2,"item":"coins","quantity":50},{"rank":3,"item":"coins","quantity":25}],"repeat":"weekly","timezone":"UTC","metadata":{},"best_of":null,"third_place":true,"rounds":null,"duration_s":null}');
INSERT INTO released_schema.audit VALUES ('audit_0664150abcc5d5651be80943dc1021', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891397498, 'command', 'command', 'command line', 'app.create', 'app_0664150abcb7b1cb08dd385fb2fe25', NULL, NULL, NULL, '{"name":"Test app"}');
INSERT INTO released_schema.audit VALUES ('audit_0664150abd0a9c6483b2686304afd0', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891397515, 'key', 'secret', 'secret key', 'webhook.create', 'webhook_0664150abd04221fed2af0a25cca4b', NULL, NULL, NULL, '{"host":"127.0.0.1","events":["match.finished"]}');
INSERT INTO released_schema.audit VALUES ('audit_0664150abee9bf09756209ffc16887', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891397638, 'key', 'secret', 'secret key', 'pack.put', 'quiz', NULL, NULL, NULL, '{"hash":"82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646","kind":"questions","language":"en","licence":"","source":"","count":1,"name":"quiz","ranked_only":false,"built_in":false}');
INSERT INTO released_schema.audit VALUES ('audit_0664150abefb5841f5892363eb5c39', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891397643, 'key', 'secret', 'secret key', 'league.put', 'cup', NULL, NULL, NULL, '{"id":"cup","game":"oware","seats":2,"options":{},"clock":{"per_move_s":60},"metric":"rating","timezone":"Africa/Lagos","challenges":false,"daily":false,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.audit VALUES ('audit_0664150abf0723655cdf85e1486f8d', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891397646, 'key', 'secret', 'secret key', 'store.put', 'bomb', NULL, NULL, '{"item":"bomb","price":null,"games":["bead-match"],"name":null}', '{"item":"bomb","price":3,"games":["bead-match"],"name":null}');
INSERT INTO released_schema.audit VALUES ('audit_0664150abf174baaa3171917a0a904', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891397650, 'key', 'secret', 'secret key', 'store.grant', 'player_0664150abce38c987bf2426188a9fd', 'player_0664150abce38c987bf2426188a9fd', NULL, '{"coins":0}', '{"coins":10}');
INSERT INTO released_schema.audit VALUES ('audit_0664150ac09dfff19654f9765d1ee1', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891397750, 'key', 'secret', 'secret key', 'match.void', 'match_0664150ac0424a19d231be1debd89b', NULL, 'A test', NULL, NULL);
INSERT INTO released_schema.audit VALUES ('audit_0664150ac1ef48a2ac9fe9c04e6e2d', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891397836, 'key', 'secret', 'secret key', 'player.ban', 'player_0664150abcf64c38bfdbf032f7abc2', 'player_0664150abcf64c38bfdbf032f7abc2', NULL, '{"banned":false}', '{"banned":true}');
INSERT INTO released_schema.audit VALUES ('audit_0664150ac218082b5f98b2d477d1bc', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891397847, 'key', 'secret', 'secret key', 'player.erase', 'player_0664150abcfc6eade3ae4092a3fa37', 'player_0664150abcfc6eade3ae4092a3fa37', NULL, NULL, NULL);
INSERT INTO released_schema.audit VALUES ('audit_0664150ac29dd9b89ef61830a80d2b', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891397881, 'key', 'secret', 'secret key', 'store.put', 'gold-board', NULL, NULL, NULL, '{"item":"gold-board","price":1,"games":[],"name":"Gold board"}');
INSERT INTO released_schema.audit VALUES ('audit_0664150ac2a95d126b72c2686cfd0c', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891397884, 'key', 'secret', 'secret key', 'store.grant', 'player_0664150abce38c987bf2426188a9fd', 'player_0664150abce38c987bf2426188a9fd', NULL, '{"gold-board":0}', '{"gold-board":1}');
INSERT INTO released_schema.audit VALUES ('audit_0664150ac2be18af3c25ccf9af066c', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891397889, 'key', 'secret', 'secret key', 'league.put', 'today', NULL, NULL, NULL, '{"id":"today","game":"sudoku","seats":1,"options":{},"clock":{"per_move_s":1800},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.audit VALUES ('audit_0664150ac313d058d28012b26ccd06', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891397911, 'key', 'secret', 'secret key', 'tournament.create', 'tournament_0664150ac30f558316b319413b0328', NULL, NULL, NULL, '{"name":"Cup","format":"swiss","game":"oware","seats":null,"options":{},"clock":null,"league":null,"starts_at":null,"entry":"open","max_entrants":4096,"show_up_s":null,"break_s":0,"prizes":[{"rank":1,"item":"coins","quantity":5}],"repeat":null,"timezone":"UTC","metadata":{},"best_of":null,"third_place":null,"rounds":1,"duration_s":null}');
INSERT INTO released_schema.audit VALUES ('audit_0664150ac36740baa6f8ff6db6a205', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891397932, 'key', 'secret', 'secret key', 'tournament.start', 'tournament_0664150ac30f558316b319413b0328', NULL, NULL, NULL, NULL);
INSERT INTO released_schema.audit VALUES ('audit_0664150ac57649c8c99a39856b7518', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891398067, 'key', 'secret', 'secret key', 'tournament.create', 'tournament_0664150ac57107aabdad4bcd246600', NULL, NULL, NULL, '{"name":"Cup","format":"knockout","game":"oware","seats":null,"options":{},"clock":null,"league":null,"starts_at":null,"entry":"open","max_entrants":4096,"show_up_s":null,"break_s":0,"prizes":[{"rank":1,"item":"coins","quantity":7}],"repeat":null,"timezone":"UTC","metadata":{},"best_of":null,"third_place":null,"rounds":null,"duration_s":null}');
INSERT INTO released_schema.audit VALUES ('audit_0664150ac5a85441e1b1a47c80540d', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891398080, 'key', 'secret', 'secret key', 'tournament.start', 'tournament_0664150ac57107aabdad4bcd246600', NULL, NULL, NULL, NULL);
INSERT INTO released_schema.audit VALUES ('audit_0664150ac68dc4feac28027212f204', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891398139, 'key', 'secret', 'secret key', 'key.create', 'key_0664150ac688742ad00d06d508b484', NULL, NULL, NULL, '{"id":"key_0664150ac688742ad00d06d508b484","name":"read","scopes":["read"],"created_at":"2027-01-02T12:03:18.138000Z"}');
INSERT INTO released_schema.audit VALUES ('audit_0664150ac6947a26e691a1dbca41a7', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891398141, 'key', 'secret', 'secret key', 'staff.add', 'staff_0664150ac693b1530d993caa627439', NULL, NULL, NULL, '{"email":"viewer-d325e17a@example.org","role":"viewer"}');
INSERT INTO released_schema.audit VALUES ('audit_0664150ac6fd45ad630ebaed7ad40c', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891398167, 'staff', 'staff_0664150ac693b1530d993caa627439', 'viewer-d325e17a@example.org', 'staff.join', 'staff_0664150ac693b1530d993caa627439', NULL, NULL, NULL, NULL);
INSERT INTO released_schema.audit VALUES ('audit_0664150afa9190c504a4a9734d9210', 'app_0664150abbe1673eebda9f23b297a4', 1798891401548, 'command', 'command', 'command line', 'app.compact', 'app_0664150abbe1673eebda9f23b297a4', NULL, NULL, NULL, '{"older_than_days":"0"}');
INSERT INTO released_schema.audit VALUES ('audit_0664150afa91a9c5cf6b4a79eaee2c', 'app_0664150abcb7b1cb08dd385fb2fe25', 1798891401548, 'command', 'command', 'command line', 'app.compact', 'app_0664150abcb7b1cb08dd385fb2fe25', NULL, NULL, NULL, '{"older_than_days":"0"}');
INSERT INTO released_schema.blocks VALUES ('player_0664150abce38c987bf2426188a9fd', 'player_0664150ac22752639fc6b060b90446', 1798891397873);
INSERT INTO released_schema.bundles VALUES ('match_0664150ac01a726679737f08f064f2', 1, '\xfd377a585a0000016922de360200210110000000a8708e86e0022501a45d0043a9cac653c86a2c59ea4f2a3e2cab14cf1ea7978c84ef7a7a9c7e44ef93bfe55aa143888577652f2500d5e19386e58f01ca3c626fcc3bd1196f41e89abcc96efa2394bfaabef7195893ed134488a05641f1caab3f8311a7420f2c3ff8c144cc03558f9f51451c4dfac774c04e792be7defedf12b22fc6d611e06c8973342b6d8debf04afe7a18f37ae5c358061c06774bce3890728c023e670e85447222a7ecfe3d3515c7ae567cd90cb001a134b91e48d2cf9cdb6ac73dea739e9d9f6bfb1d25cf341a50ce030c4a25ba7bf2af1f5b419e52b4eaf2baee723a78d475404852859282492a8ba62a17f10edbd55417f43383ef188c83ca2879a7920fc068848a7518a9c28723cba4808f51dd81a87b1df810e191b940072bea720ac49d88a103faf42f229ee323d1264b92367ad4317562c2677cfd4e20037c34defdc10e81da2c8e7e35fb86a28f39bb3dbca26cba4c81be7a74469c980b84b7b733a013b4d409c840b210d7de979fadb7ed4c968560a95eb9a80338062734b4e1a39db1eb008bdfd9afa0ec1bc7c30da4daccfffeeddea41bf0e0542de3b020628e478413ab95264c000050a452b60001bc03a60400000693f4863e300d8b020000000001595a');
INSERT INTO released_schema.bundles VALUES ('match_0664150ac0424a19d231be1debd89b', 2, '\xfd377a585a0000016922de360200210110000000a8708e86e00587028c5d0043a9cac653c86a2c59ea501c411a7228919ee4069301c8d71026c554bcdb5e4d06982cf755e1f3dfd2886367dfbc30092bcdea64eed4b179637e6d4dfba1f8ea9f5d3fe6d34557c52c3434a8fb68072f646b5519f4645e4a2b5b3254dab0df4b755b814ff8c1d07a52e0b7ee42aea2f5f22a623ac75fe570ff9ad546a0370680b021deb3dc6700840156d2175fc8b05274d5b20077e0d0415cfc6ee3e0c42aeb8163412df62766c81a1ae795d4cb38bb9d89298bf6351d9329059492b01556a75e2d41a9c83f7a16c5490620d1c43040825dd9af013510ac1ce4413ee2a0f43408da849657a65ea6ea6a67db7060d61f2b7dc25901b4cc98a4e2c93cafb7203eb92d2b16860e37439b19777f1cb47e172cd1492943e605a85a050659dc9b5a3da4c448de782e031659dc724ea0c70ac52b504e4107d70dfc13139be993bed4ea32565edb5ac2382c07de08d313a2b0ba8bff47541022dfa5f663ea41bc6b32090b560e4a5a8d22b79fda444c17c5d7308357b7b20e380f308b80ed3e5b8072e0ab702c21fc3643e11f5526b2f16d6a102d640f37ecf7c0fa34ab6aa35f665f7b76bc41c6c1e3676b373a4717ff00ad3bad5c0871ae291460b298782d8ceba827f2b30145e5ce6c8e2be41760cc079883d79c4f3e4990efd47dbe168f6e2c0430fc75d9044a4c1a4c18ae1d545a606215034e81570c5b68ccb1cf187effae5d76a8fc3255f339459e15124f92cf9619113b444604994ef23c17ed48408d39fcf0236337a3c1da8b19f40f00f57c350f451c8d4c85c8bbff8f313a6d9602123a28e7578b382d2a6d4b9efa77a5356fc3f982514e0ab65c705bb0c88f98289ddc03998816bd37e574534ffdee8a752060420b24f458cabd0a56ee785d471c824669241ed73308e846a88d6142220018e8aefa0001a405880b0000607980ad3e300d8b020000000001595a');
INSERT INTO released_schema.bundles VALUES ('match_0664150ac0659b1253583ba8c58886', 1, '\xfd377a585a0000016922de360200210110000000a8708e86e0022501a35d0043a9cac653c86a2c59ea4f2a3e2cab14cf1ea7978c84ef7a7abe1799d9cd1a50bd34fbcaefc3d71f66536100f73904dd3859328ef010261a84e9fd6d574a92df8f0734475c2456cd388118694d4da3a18f790fe868c11d2c015a072ce636565836e75b011a4856c53b278ba59eb7343dfb94c7373d352353da6f39658bdcc0d993c044d8bb3b4369d0c43f6af34ea98f39990f0764362c69126334c08c03e7ce899644b868fa852e7e6bcbc4c127c4c2579eb15495f68d144ff11658e9d54c2880a504f5c4008212fbe11aa8db86f5b28570ab61bb5692227bd112f2a374c57d458ce8382fcad64ab7f7025d9ace14a5cfe6848d7f3d9c6a23323d1816205ac9c639f1ec5d27ce30550dab9da41b0223b4c0bca13b81e0c66360b63d96c724caf0d6d6d3bc4eaf185b44e4fa0208f6ffaac3b6493d835042dce678a8408737c9ff4b4ced5a276a9746713dc72ebe4d290f9ec5a375b578d841351f9e28fa390e80527893346cd71160489a7d913e2ac852928298594f59ac03737b091e941987542a7796175085b4a39aff364a8425d99c583e640093171d43e874b46c2bf0b790f9000000d6a6e5b00001bb03a6040000bea3f19b3e300d8b020000000001595a');
INSERT INTO released_schema.bundles VALUES ('match_0664150ac07f373aa74886130cdce4', 1, '\xfd377a585a0000016922de360200210110000000a8708e86e0022501a45d0043a9cac653c86a2c59ea4f2a3e2cab14cf1ea7978c84ef7a7aced23abb583b37cfd6d80b383109036b1f4c09a4e9f6d1a6553533877e136a878d93b5e779e498ade14c21dca3c14e97eb6b53ceb9afaeb7771b3ce2742f50e056b6490d9d3745f6af18284690aa719784974d818f305e87f266fda6bfe0cccc1a3a80d8ec8db2c513dc48440a9c349cdee28ec27782af28c25396ebf776e72217518a3c1438e18b2f536c6e4f12c4d76907ee34da4c2ee8f166dc51520a661efa8a983b516805e2f2744039e4a597b77da0295f846590706f1042cc699573a4ab3341c80098a829e9f9048a155baad3d505040a553c8ad7c3793f443e0755bc9b72030e7767ffa5f13e31c7ad5307ef3961ea04a2ce671c85024369f844aebdfa7798d746ca11757ce6afb9878bced4a245620e98d15343d0e8443f78f399336a39d1e90943d500a4fee0288a0bace8e7397f9fcd7afe09cb6e1d58280238ebeeb62ee0d7f52c4a47f60d4c1c2cf1918c9565e37100fdcc6ad4c90a62fbd90e181303ffad3b1283d14858bf360202614e5bea176bdc4c92fd39055c0bebf3374e7976d9a8341663a3950000a304ce410001bc03a60400000693f4863e300d8b020000000001595a');
INSERT INTO released_schema.bundles VALUES ('match_0664150ac2c327b5688d8aeeb79427', 1, '\xfd377a585a0000016922de360200210110000000a8708e86e002d901f35d0043a9cac653c86a2c59ea4f2a3e2cab14cf1ea7978c84ef7a7caa88cf584651b607f3c1ed2bee000514c9f6598a5953650cf6a47e91e1869ac870d7037c42683b9c5bff31ce26c6d35a8d21b3dba11ba7ad2a836bfbd9722a095c48d5fb55d58b41929291c4f16ad028aaa53e7f22c1ce6101da3f03fa519fb5ffdab78deb06fc51580d3adbd770114db0adcf6fa663fd30f38560e5263d340914498cce348f025c619f6151fcf4e59113ac5218b71a7073e03f0dfb152cc738e28823891e083347338a636891ac9402c92986be7da1048f7abe70a8135a596ab64d802c29b2743813c22f9a15eca84359459ef48396518f9c604a48b365f313ff8fc11b9ffca2bc602cebd6f61c4099bd72d82108118df84fb8e533755f25efb0de19c24a5b3986f972a7ca69a81b2b0ac8cf182d93518ad2bbed9234938707ab6d448e0ad2cce25e7062e1779614134cc5250127171b85b4058608b129817c03bd5f7edbd72ea651f1295bb170dfcd95e9f2dcda59a3e0879f423b9d1bf4191b214be5d0e6086369e72677c279fb4c70be1e43795f595747ee4f708d03886199c8b60cf07ff41114a8faede85e8bf84c2789c012d5e8fc5ba9f42b46385d0ba876baac831772087be2df8091c8e98ce9b1a39d2ed902f8951e5f69acbf8953df2917b3b290f46c068cd0d1dec682fdd5b2dfbb81a2c0d6a88000004cf6412e00018b04da050000100d800d3e300d8b020000000001595a');
INSERT INTO released_schema.bundles VALUES ('match_0664150ac37941e1b32baf7d482d4a', 1, '\xfd377a585a0000016922de360200210110000000a8708e86e0023901b15d0043a9cac653c86a2c59ea4f2a3e2cab14cf1ea7978c84ef7a7cf02d6cef93bfe55aa143888577652f2500d5e19386e58f01d349f8cae426a0cba1998883e3e3e22670e74d95b2f56dd4dbf262d0ebb39bb1c257c8dd1b32dfd1d93b3d6c5d343b9d2aa2db0570e7da4e39499880facca9e0d41b64561d47b4c43aef36af21f5541131caf6cb96bb70a7565aa9a3062319a4f5a39561ad5e411140f021c92b219d11eb5bb430b4fdba0be1655b5df7f30d577480f5a490bb7feba10dbcfb8e870296458c5b254549926ff3427f73e11d9ae6eb5e1da77ad5845aec3d573ee955a0106f524d34d38abc1227d413bd687c91e57c85068fd39a128285950423bfdf0213daa737926759de6122d3229a4f64f86448d7bc1d5136804b7244a25d55aff6beb2974a9ca0463ba2256007fbdf40b1374e459a812858dfdaaaf15f07bbd90b6973dffc06e36a50a9a01f12a293b0795a62f9b606f3856fca70944c7097c51b20d738a9883a261648a3d7cbda4251c11606a8e1ee65be8e0c5c562f26ebeaee88c787fd9b041fdf99df430c161cf617b0e298cdfce9b1a40c15a575b8b8b8fa911988d67206ea93a017cfc5b92119910000000000ca65202a0001c903ba04000053e7d4c73e300d8b020000000001595a');
INSERT INTO released_schema.compaction VALUES (1, true);
INSERT INTO released_schema.daily_counts VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'webhook_deliveries', 20820, 'webhook_0664150abd04221fed2af0a25cca4b', 6, 0);
INSERT INTO released_schema.deliveries VALUES ('delivery_0664150ac033c199e042c357d0906c', 'webhook_0664150abd04221fed2af0a25cca4b', 'event_51f96a4fcd274d5c76f4d9ddb86cc6', 'match.finished', '{"match_id":"match_0664150ac01a726679737f08f064f2","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null},{"player_id":"player_0664150abcef2a6199b01452c280ff","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798891397723, 9007199254740992, 'delivered', 1, 1798891397780, 204, NULL, NULL);
INSERT INTO released_schema.deliveries VALUES ('delivery_0664150ac05a8f2fe2143ed50f0a28', 'webhook_0664150abd04221fed2af0a25cca4b', 'event_bba3a9cb4458f862bb58331f4536a1', 'match.finished', '{"match_id":"match_0664150ac0424a19d231be1debd89b","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null},{"player_id":"player_0664150abcef2a6199b01452c280ff","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798891397733, 9007199254740992, 'delivered', 1, 1798891397787, 204, NULL, NULL);
INSERT INTO released_schema.deliveries VALUES ('delivery_0664150ac090cb6e134c29ac9850b7', 'webhook_0664150abd04221fed2af0a25cca4b', 'event_6fd368cb28bb56f55355d2b555a020', 'match.finished', '{"match_id":"match_0664150ac07f373aa74886130cdce4","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null},{"player_id":"player_0664150abcfc6eade3ae4092a3fa37","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798891397746, 9007199254740992, 'delivered', 1, 1798891397789, 204, NULL, NULL);
INSERT INTO released_schema.deliveries VALUES ('delivery_0664150ac4848ce02cceda5429f8ef', 'webhook_0664150abd04221fed2af0a25cca4b', 'event_1d627a12e2e3293d23c11e280d688a', 'match.finished', '{"match_id":"match_0664150ac37941e1b32baf7d482d4a","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664150ac30f558316b319413b0328","round":1},"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abcef2a6199b01452c280ff","bot":null},{"player_id":"player_0664150ac22752639fc6b060b90446","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798891398005, 9007199254740992, 'delivered', 1, 1798891398010, 204, NULL, NULL);
INSERT INTO released_schema.deliveries VALUES ('delivery_0664150ac077118ad6b5457edabf76', 'webhook_0664150abd04221fed2af0a25cca4b', 'event_eac051de71311ffa5d3bc8fd35f608', 'match.finished', '{"match_id":"match_0664150ac0659b1253583ba8c58886","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null},{"player_id":"player_0664150abcf64c38bfdbf032f7abc2","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798891397740, 9007199254740992, 'delivered', 1, 1798891397789, 204, NULL, NULL);
INSERT INTO released_schema.deliveries VALUES ('delivery_0664150ac301b982aa32d02e863003', 'webhook_0664150abd04221fed2af0a25cca4b', 'event_e935b7cbe84df68b45b705a6d1c62c', 'match.finished', '{"match_id":"match_0664150ac2c327b5688d8aeeb79427","game":"sudoku","mode":"ranked","league":"today","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"difficulty":"medium","max_clears":2000},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664150abcef2a6199b01452c280ff"},"seats":[{"player_id":"player_0664150abcef2a6199b01452c280ff","bot":null}],"result":{"ranks":[1],"scores":[0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798891397906, 9007199254740992, 'delivered', 1, 1798891397920, 204, NULL, NULL);
INSERT INTO released_schema.events VALUES (1, 'event_f6592ec4fd0ecc377e23c287b4171a', 'app_0664150abbe1673eebda9f23b297a4', 0, 'tournament.started', '{"tournament_id":"tournament_0664150abbff2cc07ce2babdae79ba","name":"All-day oware arena","format":"arena","game":"oware","metadata":{},"cancel_reason":null,"players":[]}', 1798891397528);
INSERT INTO released_schema.events VALUES (2, 'event_b0a5bb2db0da6b1ed0b090583bb35f', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.started', '{"match_id":"match_0664150abf2bb5924eab061821ca15","game":"bead-match","mode":"casual","league":null,"tournament":null,"status":"active","version":1,"metadata":{},"options":{"moves":12,"target":500,"store":true},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664150abce38c987bf2426188a9fd"},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798891397658);
INSERT INTO released_schema.events VALUES (3, 'event_5c78c3806a1345f93de274d0e365ce', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.started', '{"match_id":"match_0664150abf597a5d8112e069005d2a","game":"trivia","mode":"casual","league":null,"tournament":null,"status":"active","version":1,"metadata":{},"options":{"pack":"quiz","count":1,"category":null,"difficulty":null},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664150abce38c987bf2426188a9fd"},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798891397695);
INSERT INTO released_schema.events VALUES (4, 'event_c659b1db29856a253b3d4de93f5970', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'ticket.cancelled', '{"ticket_id":"ticket_0664150abfe2405782c5424073b40a","game":"chess","player_id":"player_0664150abce38c987bf2426188a9fd","cancel_reason":"withdrawn"}', 1798891397717);
INSERT INTO released_schema.events VALUES (5, 'event_439f37abb51b08d6425c3a5a0a1def', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.started', '{"match_id":"match_0664150ac01a726679737f08f064f2","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null},{"player_id":"player_0664150abcef2a6199b01452c280ff","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798891397718);
INSERT INTO released_schema.events VALUES (6, 'event_51f96a4fcd274d5c76f4d9ddb86cc6', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.finished', '{"match_id":"match_0664150ac01a726679737f08f064f2","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null},{"player_id":"player_0664150abcef2a6199b01452c280ff","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798891397723);
INSERT INTO released_schema.events VALUES (7, 'event_c4e1ca27e2c0d1e7b2e158ea3b6db5', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.started', '{"match_id":"match_0664150ac0424a19d231be1debd89b","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null},{"player_id":"player_0664150abcef2a6199b01452c280ff","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798891397728);
INSERT INTO released_schema.events VALUES (8, 'event_bba3a9cb4458f862bb58331f4536a1', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.finished', '{"match_id":"match_0664150ac0424a19d231be1debd89b","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null},{"player_id":"player_0664150abcef2a6199b01452c280ff","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798891397732);
INSERT INTO released_schema.events VALUES (9, 'event_173b4a1e939927885b045793f92359', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.started', '{"match_id":"match_0664150ac0659b1253583ba8c58886","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null},{"player_id":"player_0664150abcf64c38bfdbf032f7abc2","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798891397737);
INSERT INTO released_schema.events VALUES (10, 'event_eac051de71311ffa5d3bc8fd35f608', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.finished', '{"match_id":"match_0664150ac0659b1253583ba8c58886","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null},{"player_id":"player_0664150abcf64c38bfdbf032f7abc2","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798891397740);
INSERT INTO released_schema.events VALUES (11, 'event_0935e95ea48dc26835d9c81c58fbc0', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.started', '{"match_id":"match_0664150ac07f373aa74886130cdce4","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null},{"player_id":"player_0664150abcfc6eade3ae4092a3fa37","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798891397743);
INSERT INTO released_schema.events VALUES (12, 'event_6fd368cb28bb56f55355d2b555a020', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.finished', '{"match_id":"match_0664150ac07f373aa74886130cdce4","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null},{"player_id":"player_0664150abcfc6eade3ae4092a3fa37","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798891397746);
INSERT INTO released_schema.events VALUES (13, 'event_8463b77cbe60168d048994e59d7e36', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.voided', '{"match_id":"match_0664150ac0424a19d231be1debd89b","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":3,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null},{"player_id":"player_0664150abcef2a6199b01452c280ff","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":"A test"}', 1798891397750);
INSERT INTO released_schema.events VALUES (14, 'event_8d065ffba5a7543178cf4d86a6f758', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'rating.changed', '{"match_id":"match_0664150ac01a726679737f08f064f2","metadata":{},"league":"cup","player_id":"player_0664150abce38c987bf2426188a9fd","before":1500,"after":1605,"sequence":1798891397778000}', 1798891397803);
INSERT INTO released_schema.events VALUES (15, 'event_4d8a042d055e7626410c9cc3575d9a', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'rating.changed', '{"match_id":"match_0664150ac01a726679737f08f064f2","metadata":{},"league":"cup","player_id":"player_0664150abcef2a6199b01452c280ff","before":1500,"after":1395,"sequence":1798891397778000}', 1798891397803);
INSERT INTO released_schema.events VALUES (16, 'event_edd7342079f7f261a150e6424d6280', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'rating.changed', '{"match_id":"match_0664150ac0424a19d231be1debd89b","metadata":{},"league":"cup","player_id":"player_0664150abcef2a6199b01452c280ff","before":1395,"after":1314,"sequence":1798891397791000}', 1798891397817);
INSERT INTO released_schema.events VALUES (19, 'event_02537063588673c534031eeda3c580', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'rating.changed', '{"match_id":"match_0664150ac0659b1253583ba8c58886","metadata":{},"league":"cup","player_id":"player_0664150abcf64c38bfdbf032f7abc2","before":1500,"after":1411,"sequence":1798891397791001}', 1798891397819);
INSERT INTO released_schema.events VALUES (28, 'event_8ea675382627d8a5319f8d4d2ef9fe', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'tournament.paired', '{"tournament_id":"tournament_0664150ac30f558316b319413b0328","name":"Cup","format":"swiss","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664150ac37941e1b32baf7d482d4a","players":[{"player_id":"player_0664150abcef2a6199b01452c280ff"},{"player_id":"player_0664150ac22752639fc6b060b90446"}]}', 1798891397961);
INSERT INTO released_schema.events VALUES (31, 'event_ef5cba8ff49ce9a86f5537e758ee2d', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'tournament.started', '{"tournament_id":"tournament_0664150ac57107aabdad4bcd246600","name":"Cup","format":"knockout","game":"oware","metadata":{},"cancel_reason":null,"players":[]}', 1798891398087);
INSERT INTO released_schema.events VALUES (32, 'event_75061157da71654b195e15ed555791', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.started', '{"match_id":"match_0664150ac5ad090e0ec7691d9b5207","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664150ac57107aabdad4bcd246600","round":1},"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abcef2a6199b01452c280ff","bot":null},{"player_id":"player_0664150ac22752639fc6b060b90446","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798891398093);
INSERT INTO released_schema.events VALUES (17, 'event_1127f55b07abc0ca4ff9f0956f8883', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'rating.changed', '{"match_id":"match_0664150ac0424a19d231be1debd89b","metadata":{},"league":"cup","player_id":"player_0664150abce38c987bf2426188a9fd","before":1605,"after":1686,"sequence":1798891397791000}', 1798891397817);
INSERT INTO released_schema.events VALUES (21, 'event_83f17d8abbe78cc132cc864e8570bb', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'rating.changed', '{"match_id":"match_0664150ac07f373aa74886130cdce4","metadata":{},"league":"cup","player_id":"player_0664150abce38c987bf2426188a9fd","before":1764,"after":1832,"sequence":1798891397791002}', 1798891397820);
INSERT INTO released_schema.events VALUES (22, 'event_fdeada588d56e9cd215a3c731f7639', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'rating.changed', '{"match_id":"match_0664150ac0424a19d231be1debd89b","metadata":{},"league":"cup","player_id":"player_0664150abce38c987bf2426188a9fd","before":1832,"after":1751,"sequence":1798891397805000}', 1798891397826);
INSERT INTO released_schema.events VALUES (26, 'event_efdedf082d67917381f5566235f668', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'tournament.started', '{"tournament_id":"tournament_0664150ac30f558316b319413b0328","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"players":[]}', 1798891397949);
INSERT INTO released_schema.events VALUES (33, 'event_6d99fab260ecc0d56b4db255188c71', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'tournament.paired', '{"tournament_id":"tournament_0664150ac57107aabdad4bcd246600","name":"Cup","format":"knockout","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664150ac5ad090e0ec7691d9b5207","players":[{"player_id":"player_0664150abcef2a6199b01452c280ff"},{"player_id":"player_0664150ac22752639fc6b060b90446"}]}', 1798891398095);
INSERT INTO released_schema.events VALUES (18, 'event_1226cfb17946078ea5240b657178ce', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'rating.changed', '{"match_id":"match_0664150ac0659b1253583ba8c58886","metadata":{},"league":"cup","player_id":"player_0664150abce38c987bf2426188a9fd","before":1686,"after":1764,"sequence":1798891397791001}', 1798891397817);
INSERT INTO released_schema.events VALUES (20, 'event_451cae45dc701c96e78d14574f27f3', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'rating.changed', '{"match_id":"match_0664150ac07f373aa74886130cdce4","metadata":{},"league":"cup","player_id":"player_0664150abcfc6eade3ae4092a3fa37","before":1500,"after":1419,"sequence":1798891397791002}', 1798891397820);
INSERT INTO released_schema.events VALUES (23, 'event_5034367a60b7103cb6f0763eb16991', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'rating.changed', '{"match_id":"match_0664150ac0424a19d231be1debd89b","metadata":{},"league":"cup","player_id":"player_0664150abcef2a6199b01452c280ff","before":1314,"after":1395,"sequence":1798891397805000}', 1798891397827);
INSERT INTO released_schema.events VALUES (27, 'event_2655c5618f0272eb7a9f045a0f475c', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.started', '{"match_id":"match_0664150ac37941e1b32baf7d482d4a","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664150ac30f558316b319413b0328","round":1},"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abcef2a6199b01452c280ff","bot":null},{"player_id":"player_0664150ac22752639fc6b060b90446","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798891397957);
INSERT INTO released_schema.events VALUES (30, 'event_e7bab04664cd55da23d06120cf419a', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'tournament.finished', '{"tournament_id":"tournament_0664150ac30f558316b319413b0328","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"players":[{"player_id":"player_0664150abcef2a6199b01452c280ff","rank":1,"prizes":{"coins":5}},{"player_id":"player_0664150ac22752639fc6b060b90446","rank":2,"prizes":{}}]}', 1798891398019);
INSERT INTO released_schema.events VALUES (24, 'event_2a427fa938fcc913cec08cc052f3c3', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.started', '{"match_id":"match_0664150ac2c327b5688d8aeeb79427","game":"sudoku","mode":"ranked","league":"today","tournament":null,"status":"active","version":1,"metadata":{},"options":{"difficulty":"medium","max_clears":2000},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664150abcef2a6199b01452c280ff"},"seats":[{"player_id":"player_0664150abcef2a6199b01452c280ff","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798891397901);
INSERT INTO released_schema.events VALUES (25, 'event_e935b7cbe84df68b45b705a6d1c62c', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.finished', '{"match_id":"match_0664150ac2c327b5688d8aeeb79427","game":"sudoku","mode":"ranked","league":"today","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"difficulty":"medium","max_clears":2000},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664150abcef2a6199b01452c280ff"},"seats":[{"player_id":"player_0664150abcef2a6199b01452c280ff","bot":null}],"result":{"ranks":[1],"scores":[0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798891397906);
INSERT INTO released_schema.events VALUES (29, 'event_1d627a12e2e3293d23c11e280d688a', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.finished', '{"match_id":"match_0664150ac37941e1b32baf7d482d4a","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664150ac30f558316b319413b0328","round":1},"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abcef2a6199b01452c280ff","bot":null},{"player_id":"player_0664150ac22752639fc6b060b90446","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}', 1798891398005);
INSERT INTO released_schema.events VALUES (34, 'event_898f69650e97132c29c56c66a443d2', 'app_0664150abcb7b1cb08dd385fb2fe25', 0, 'match.started', '{"match_id":"match_0664150ac709d85615c0456a01b418","game":"tic-tac-toe","mode":"ranked","league":"tic-tac-toe","tournament":null,"status":"active","version":1,"metadata":{},"options":{},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150abce38c987bf2426188a9fd","bot":null},{"player_id":"player_0664150abcef2a6199b01452c280ff","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}', 1798891398173);
INSERT INTO released_schema.friendships VALUES ('player_0664150abcef2a6199b01452c280ff', 'player_0664150abce38c987bf2426188a9fd', 'friend', 1798891397870);
INSERT INTO released_schema.friendships VALUES ('player_0664150abce38c987bf2426188a9fd', 'player_0664150abcef2a6199b01452c280ff', 'friend', 1798891397870);
INSERT INTO released_schema.inventories VALUES ('player_0664150abce38c987bf2426188a9fd', 'coins', 4);
INSERT INTO released_schema.inventories VALUES ('player_0664150abce38c987bf2426188a9fd', 'bomb', 1);
INSERT INTO released_schema.inventories VALUES ('player_0664150abce38c987bf2426188a9fd', 'gold-board', 1);
INSERT INTO released_schema.inventories VALUES ('player_0664150abcef2a6199b01452c280ff', 'coins', 5);
INSERT INTO released_schema.items VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'gold-board', 'Gold board');
INSERT INTO released_schema.keys VALUES ('1670432bb39ae40f6c8db67300e352eb4cdc5bdcc1b141a12cd328c76377f41d', 'app_0664150abbe1673eebda9f23b297a4', false, 9007199254740992);
INSERT INTO released_schema.keys VALUES ('20890393cf54328335b881e8a5825a96134619a918062db060a7e8e69b47ca97', 'app_0664150abbe1673eebda9f23b297a4', true, 9007199254740992);
INSERT INTO released_schema.keys VALUES ('8ea1610f948d9824605cb5cdd946d7209526236c242f7de15a304a657d56e22b', 'app_0664150abcb7b1cb08dd385fb2fe25', false, 9007199254740992);
INSERT INTO released_schema.keys VALUES ('047579f31ed21dc9cb1a62dce86d2f6ffb88c218bfab93a532df01f6efac8bd0', 'app_0664150abcb7b1cb08dd385fb2fe25', true, 9007199254740992);
INSERT INTO released_schema.leagues VALUES ('app_0664150abbe1673eebda9f23b297a4', 'daily-solitaire', '{"id":"daily-solitaire","game":"solitaire","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664150abbe1673eebda9f23b297a4', 'daily-bead-match', '{"id":"daily-bead-match","game":"bead-match","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664150abbe1673eebda9f23b297a4', 'daily-bubble-shooter', '{"id":"daily-bubble-shooter","game":"bubble-shooter","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664150abbe1673eebda9f23b297a4', 'daily-sudoku', '{"id":"daily-sudoku","game":"sudoku","seats":1,"options":{},"clock":{"per_move_s":1800},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664150abbe1673eebda9f23b297a4', 'daily-2048', '{"id":"daily-2048","game":"2048","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664150abbe1673eebda9f23b297a4', 'daily-snake', '{"id":"daily-snake","game":"snake","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664150abbe1673eebda9f23b297a4', 'daily-blocks', '{"id":"daily-blocks","game":"blocks","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664150abbe1673eebda9f23b297a4', 'daily-word-rack', '{"id":"daily-word-rack","game":"word-rack","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664150abbe1673eebda9f23b297a4', 'daily-trivia', '{"id":"daily-trivia","game":"trivia","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664150abbe1673eebda9f23b297a4', 'daily-golf', '{"id":"daily-golf","game":"golf","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'cup', '{"id":"cup","game":"oware","seats":2,"options":{},"clock":{"per_move_s":60},"metric":"rating","timezone":"Africa/Lagos","challenges":false,"daily":false,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.leagues VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'today', '{"id":"today","game":"sudoku","seats":1,"options":{},"clock":{"per_move_s":1800},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO released_schema.ledger VALUES ('player_0664150abce38c987bf2426188a9fd', 'entry_0664150abf1438b814e426629a5ce5', 'coins', 10, 10, 'grant', NULL, 1798891397649, '{"kind":"key","id":"secret","name":"secret key"}', NULL, NULL);
INSERT INTO released_schema.ledger VALUES ('player_0664150abce38c987bf2426188a9fd', 'entry_0664150abf257905f0fa558f246a0b', 'coins', -6, 4, 'purchase', NULL, 1798891397653, '{"kind":"player","id":"player_0664150abce38c987bf2426188a9fd","name":null}', NULL, NULL);
INSERT INTO released_schema.ledger VALUES ('player_0664150abce38c987bf2426188a9fd', 'entry_0664150abf26d6630e98495aa2517f', 'bomb', 2, 2, 'purchase', NULL, 1798891397654, '{"kind":"player","id":"player_0664150abce38c987bf2426188a9fd","name":null}', NULL, NULL);
INSERT INTO released_schema.ledger VALUES ('player_0664150abce38c987bf2426188a9fd', 'entry_0664150abf5456e61ead38f67ace2b', 'bomb', -1, 1, 'move', 'match_0664150abf2bb5924eab061821ca15', 1798891397665, '{"kind":"player","id":"player_0664150abce38c987bf2426188a9fd","name":null}', NULL, NULL);
INSERT INTO released_schema.ledger VALUES ('player_0664150abce38c987bf2426188a9fd', 'entry_0664150ac2a807b3d4b1279cff2a01', 'gold-board', 1, 1, 'grant', NULL, 1798891397883, '{"kind":"key","id":"secret","name":"secret key"}', NULL, 'order-1');
INSERT INTO released_schema.ledger VALUES ('player_0664150abcef2a6199b01452c280ff', 'entry_0664150ac4be38d397540e5b9ece80', 'coins', 5, 5, 'prize', NULL, 1798891398020, '{"kind":"platform","id":"platform","name":"Parlour"}', 'Cup', 'tournament_0664150ac30f558316b319413b0328');
INSERT INTO released_schema.matches VALUES ('match_0664150abf2bb5924eab061821ca15', 'app_0664150abcb7b1cb08dd385fb2fe25', 'bead-match', NULL, 'active', 2, 1, 1801487520000, NULL, 1798891397656, '{"game":"bead-match","rules_version":1,"seed":"894f4231537875fd0532f9a25bdbe5adf3bb453ebc82957081aea79938470918","options":{"moves":12,"target":500,"store":true},"origin":"player","created_at":1798891397656,"metadata":{},"creator":"player_0664150abce38c987bf2426188a9fd"}', false, NULL, 1);
INSERT INTO released_schema.matches VALUES ('match_0664150abf597a5d8112e069005d2a', 'app_0664150abcb7b1cb08dd385fb2fe25', 'trivia', NULL, 'active', 1, 1, 1801487520000, NULL, 1798891397694, '{"game":"trivia","rules_version":1,"seed":"181eb27e341dc61c91556ee73e05499bdf34bd63bc0c55bad9169c3ac9290ce9","options":{"pack":"quiz","count":1,"category":null,"difficulty":null},"origin":"player","created_at":1798891397694,"pack_hash":"82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646","metadata":{},"creator":"player_0664150abce38c987bf2426188a9fd"}', false, NULL, 1);
INSERT INTO released_schema.matches VALUES ('match_0664150ac231a42372e9bbaf76d005', 'app_0664150abcb7b1cb08dd385fb2fe25', 'whot', NULL, 'waiting', 1, 0, 1799521920000, 'ERYRPE', 1798891397855, '{"game":"whot","rules_version":1,"seed":"6926746eb1fad7a93716eb19dfa0b146b0ba980c6e44ee3cb684854f13cf40b0","options":{"hand_size":5,"reshuffles":20,"defend":false,"pass_on":false},"origin":"player","created_at":1798891397855,"metadata":{},"join_code":"ERYRPE","creator":"player_0664150ac22752639fc6b060b90446"}', false, NULL, 1);
INSERT INTO released_schema.matches VALUES ('match_0664150ac5ad090e0ec7691d9b5207', 'app_0664150abcb7b1cb08dd385fb2fe25', 'oware', NULL, 'active', 1, 1, 1798891458092, NULL, 1798891398092, '{"game":"oware","rules_version":1,"seed":"8dc1679289d26887a4b2acd7f3f0c3bcb9d6cc7e989b6d32398d36ba87d101a6","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798891398092,"clock":{"per_move_s":60.0},"spectators":true,"metadata":{},"tournament":{"id":"tournament_0664150ac57107aabdad4bcd246600","round":1,"table":1,"show_up_s":60}}', false, 'tournament_0664150ac57107aabdad4bcd246600', 1);
INSERT INTO released_schema.matches VALUES ('match_0664150ac709d85615c0456a01b418', 'app_0664150abcb7b1cb08dd385fb2fe25', 'tic-tac-toe', 'tic-tac-toe', 'active', 3, 2, 1798891458175, NULL, 1798891398172, '{"game":"tic-tac-toe","rules_version":1,"seed":"953f32d42173ed6856b5821dacefe42811da901f56ed3e7a8360fc4fd25c0ddd","options":{},"origin":"app","created_at":1798891398172,"clock":{"per_move_s":60},"ranking":{"league":"tic-tac-toe","metric":"rating","timezone":"UTC"},"metadata":{}}', false, NULL, 1);
INSERT INTO released_schema.matches VALUES ('match_0664150ac01a726679737f08f064f2', 'app_0664150abcb7b1cb08dd385fb2fe25', 'oware', 'cup', 'finished', 2, 0, NULL, NULL, 1798891397717, '{"game":"oware","rules_version":1,"seed":"b77a330f10e45573b9418766952a13eab2228d9ab2a506758a0092de5bc132eb","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798891397717,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}', false, NULL, 2);
INSERT INTO released_schema.matches VALUES ('match_0664150ac0424a19d231be1debd89b', 'app_0664150abcb7b1cb08dd385fb2fe25', 'oware', 'cup', 'finished', 3, 0, NULL, NULL, 1798891397727, '{"game":"oware","rules_version":1,"seed":"c2828e1390dbffabb68302baadbd85de3f120baf5afe4b438de277b87c0a249b","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798891397727,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}', false, NULL, 3);
INSERT INTO released_schema.matches VALUES ('match_0664150ac0659b1253583ba8c58886', 'app_0664150abcb7b1cb08dd385fb2fe25', 'oware', 'cup', 'finished', 2, 0, NULL, NULL, 1798891397736, '{"game":"oware","rules_version":1,"seed":"21243c87f2e7a45be7c3ad1839d3f532e52ac7c394b0ca4e36f2a37647e53241","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798891397736,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}', false, NULL, 2);
INSERT INTO released_schema.matches VALUES ('match_0664150ac07f373aa74886130cdce4', 'app_0664150abcb7b1cb08dd385fb2fe25', 'oware', 'cup', 'finished', 2, 0, NULL, NULL, 1798891397743, '{"game":"oware","rules_version":1,"seed":"5a6e5065056ba0e3e36f9c5f2022a9d21fa167052011bcdfcd94a5d80890826a","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798891397743,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}', false, NULL, 2);
INSERT INTO released_schema.matches VALUES ('match_0664150ac2c327b5688d8aeeb79427', 'app_0664150abcb7b1cb08dd385fb2fe25', 'sudoku', 'today', 'finished', 2, 0, NULL, NULL, 1798891397899, '{"game":"sudoku","rules_version":1,"seed":"","options":{"difficulty":"medium","max_clears":2000},"origin":"player","created_at":1798891397899,"clock":{"per_move_s":1800.0},"ranking":{"league":"today","metric":"best","timezone":"UTC","listed_reasons":["solved"],"penalty_s":6,"penalty_floor":1,"daily":true},"metadata":{},"creator":"player_0664150abcef2a6199b01452c280ff","shared":{"id":"app_0664150abcb7b1cb08dd385fb2fe25/today/2027-01-02","seed":"0dc005962fe18c8726756ee1fb5e9b39203626754f761bda7b3a2519f6b8df3a","closes_at":1798934400000}}', false, NULL, 2);
INSERT INTO released_schema.matches VALUES ('match_0664150ac37941e1b32baf7d482d4a', 'app_0664150abcb7b1cb08dd385fb2fe25', 'oware', NULL, 'finished', 2, 0, NULL, NULL, 1798891397955, '{"game":"oware","rules_version":1,"seed":"62e4d03a279630369063fa91728f7fe0e6df9ec83cd0e37bb05f4b8389ff329d","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798891397955,"clock":{"per_move_s":60.0},"spectators":true,"metadata":{},"tournament":{"id":"tournament_0664150ac30f558316b319413b0328","round":1,"table":1,"show_up_s":60}}', false, 'tournament_0664150ac30f558316b319413b0328', 2);
INSERT INTO released_schema.members VALUES ('staff_0664150abc5117cbc77b3b151cc2a6', 'app_0664150abbe1673eebda9f23b297a4', 'admin@localhost', 'admin', false, '066167ddf41b4e5d866a07bd0afc05f088c8861dcfe547ddea86663cade671ec', 1799150597467, true, 1798891397467);
INSERT INTO released_schema.members VALUES ('staff_0664150ac693b1530d993caa627439', 'app_0664150abcb7b1cb08dd385fb2fe25', 'viewer-d325e17a@example.org', 'viewer', true, NULL, 1799150598140, false, 1798891398140);
INSERT INTO released_schema.named_keys VALUES ('key_0664150ac688742ad00d06d508b484', '4f1c34c0f657bbd7b51b0ca444006d5331a1aa8b082a10e466a847ffefc91fe9', 'app_0664150abcb7b1cb08dd385fb2fe25', 'read', 'read', 1798891398138);
INSERT INTO released_schema.news VALUES ('player_0664150abcef2a6199b01452c280ff', 'event_efdedf082d67917381f5566235f668', 'tournament.started', '{"tournament_id":"tournament_0664150ac30f558316b319413b0328","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null}', 1798891397948);
INSERT INTO released_schema.news VALUES ('player_0664150ac22752639fc6b060b90446', 'event_efdedf082d67917381f5566235f668', 'tournament.started', '{"tournament_id":"tournament_0664150ac30f558316b319413b0328","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null}', 1798891397948);
INSERT INTO released_schema.news VALUES ('player_0664150abcef2a6199b01452c280ff', 'event_8ea675382627d8a5319f8d4d2ef9fe', 'tournament.paired', '{"tournament_id":"tournament_0664150ac30f558316b319413b0328","name":"Cup","format":"swiss","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664150ac37941e1b32baf7d482d4a"}', 1798891397961);
INSERT INTO released_schema.news VALUES ('player_0664150ac22752639fc6b060b90446', 'event_8ea675382627d8a5319f8d4d2ef9fe', 'tournament.paired', '{"tournament_id":"tournament_0664150ac30f558316b319413b0328","name":"Cup","format":"swiss","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664150ac37941e1b32baf7d482d4a"}', 1798891397961);
INSERT INTO released_schema.news VALUES ('player_0664150abcef2a6199b01452c280ff', 'event_e7bab04664cd55da23d06120cf419a', 'tournament.finished', '{"tournament_id":"tournament_0664150ac30f558316b319413b0328","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"rank":1,"prizes":{"coins":5}}', 1798891398019);
INSERT INTO released_schema.news VALUES ('player_0664150ac22752639fc6b060b90446', 'event_e7bab04664cd55da23d06120cf419a', 'tournament.finished', '{"tournament_id":"tournament_0664150ac30f558316b319413b0328","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"rank":2,"prizes":{}}', 1798891398019);
INSERT INTO released_schema.news VALUES ('player_0664150abcef2a6199b01452c280ff', 'event_ef5cba8ff49ce9a86f5537e758ee2d', 'tournament.started', '{"tournament_id":"tournament_0664150ac57107aabdad4bcd246600","name":"Cup","format":"knockout","game":"oware","metadata":{},"cancel_reason":null}', 1798891398086);
INSERT INTO released_schema.news VALUES ('player_0664150ac22752639fc6b060b90446', 'event_ef5cba8ff49ce9a86f5537e758ee2d', 'tournament.started', '{"tournament_id":"tournament_0664150ac57107aabdad4bcd246600","name":"Cup","format":"knockout","game":"oware","metadata":{},"cancel_reason":null}', 1798891398086);
INSERT INTO released_schema.news VALUES ('player_0664150abcef2a6199b01452c280ff', 'event_6d99fab260ecc0d56b4db255188c71', 'tournament.paired', '{"tournament_id":"tournament_0664150ac57107aabdad4bcd246600","name":"Cup","format":"knockout","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664150ac5ad090e0ec7691d9b5207"}', 1798891398094);
INSERT INTO released_schema.news VALUES ('player_0664150ac22752639fc6b060b90446', 'event_6d99fab260ecc0d56b4db255188c71', 'tournament.paired', '{"tournament_id":"tournament_0664150ac57107aabdad4bcd246600","name":"Cup","format":"knockout","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664150ac5ad090e0ec7691d9b5207"}', 1798891398094);
INSERT INTO released_schema.pack_contents VALUES ('82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646', 'questions', 'en', '', '', 1, '\x7b226b696e64223a227175657374696f6e73222c226c616e6775616765223a22656e222c226c6963656e6365223a22222c22736f75726365223a22222c226974656d73223a5b0a7b227175657374696f6e223a22576861742069732032202b20323f222c22636f72726563745f616e73776572223a2234222c22696e636f72726563745f616e7377657273223a5b2233222c2235222c223232225d7d0a5d7d0a');
INSERT INTO released_schema.packs VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'quiz', '82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646', false, 1798891397638);
INSERT INTO released_schema.players VALUES ('player_0664150abce38c987bf2426188a9fd', 'app_0664150abcb7b1cb08dd385fb2fe25', 'x:user-7a0786fd0cd2', 'Player 0', false, false, 0, 2, 1798891397505, '\x706c617965722030', NULL, NULL, 0, false, false, NULL, NULL);
INSERT INTO released_schema.players VALUES ('player_0664150abcf64c38bfdbf032f7abc2', 'app_0664150abcb7b1cb08dd385fb2fe25', 'x:user-c5ce382f1236', 'Player 2', true, false, 1, 0, 1798891397510, '\x706c617965722032', NULL, NULL, 0, false, false, NULL, NULL);
INSERT INTO released_schema.players VALUES ('player_0664150abcfc6eade3ae4092a3fa37', 'app_0664150abcb7b1cb08dd385fb2fe25', NULL, 'Former player', false, true, 2, 0, 1798891397512, '\x', NULL, NULL, 0, false, false, NULL, NULL);
INSERT INTO released_schema.players VALUES ('player_0664150abcef2a6199b01452c280ff', 'app_0664150abcb7b1cb08dd385fb2fe25', 'x:user-d1f92af12bac', 'Player 1', false, false, 0, 5, 1798891397508, '\x706c617965722031', NULL, NULL, 0, false, false, NULL, NULL);
INSERT INTO released_schema.players VALUES ('player_0664150ac22752639fc6b060b90446', 'app_0664150abcb7b1cb08dd385fb2fe25', 'd:054c8c1f460acee7b131e4158745e6a9e056f9aad1917472e1bc7c1000aa0ce1', 'Guest 5315', false, false, 0, 5, 1798891397850, '\x67756573742035333135', NULL, NULL, 0, false, false, NULL, NULL);
INSERT INTO released_schema.prices VALUES ('app_0664150abbe1673eebda9f23b297a4', 'bomb', 20);
INSERT INTO released_schema.prices VALUES ('app_0664150abbe1673eebda9f23b297a4', 'colour_clear', 30);
INSERT INTO released_schema.prices VALUES ('app_0664150abbe1673eebda9f23b297a4', 'continue', 40);
INSERT INTO released_schema.prices VALUES ('app_0664150abbe1673eebda9f23b297a4', 'extra_moves', 25);
INSERT INTO released_schema.prices VALUES ('app_0664150abbe1673eebda9f23b297a4', 'shuffle', 10);
INSERT INTO released_schema.prices VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'bomb', 3);
INSERT INTO released_schema.prices VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', 'gold-board', 1);
INSERT INTO released_schema.pulse VALUES (1, 1798891401862, 0);
INSERT INTO released_schema.receipts VALUES ('58b2b0bb3b085f9c35417df7d7bd81f0b9fdb172', 'player_0664150abce38c987bf2426188a9fd', '6cfa2b45cef5d7419ea63e5e44d2d853e8955a84', 201, '\x7b226974656d73223a7b22636f696e73223a31307d7d', 1798891397650);
INSERT INTO released_schema.receipts VALUES ('8f1b21cbb5f4d8ad50bbff3119badb48b92833d2', '', '44136fa355b3678a1146ad16f7e8649e94fb4fc2', 200, '\x2222', 1798891397957);
INSERT INTO released_schema.receipts VALUES ('3c7da8003967e0fecdac638502abdd3f2be90079', '', '44136fa355b3678a1146ad16f7e8649e94fb4fc2', 200, '\x2222', 1798891398093);
INSERT INTO released_schema.reports VALUES ('report_0664150ac2921bfacd035f23fab79b', 'app_0664150abcb7b1cb08dd385fb2fe25', 'player_0664150ac22752639fc6b060b90446', 'player_0664150abce38c987bf2426188a9fd', NULL, 'player', 'complaint', 'Stalls', '{"match_ids":[]}', 'open', NULL, 'player_0664150ac22752639fc6b060b90446 player complaint player_0664150abce38c987bf2426188a9fd', 1798891397878, NULL);
INSERT INTO released_schema.runs VALUES ('player_0664150abcef2a6199b01452c280ff', 'app_0664150abcb7b1cb08dd385fb2fe25/today/2027-01-02', 'match_0664150ac2c327b5688d8aeeb79427', 1798891397899);
INSERT INTO released_schema.seats VALUES ('player_0664150abce38c987bf2426188a9fd', 'match_0664150abf2bb5924eab061821ca15', 0, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_0664150abce38c987bf2426188a9fd', 'match_0664150abf597a5d8112e069005d2a', 0, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_0664150abce38c987bf2426188a9fd', 'match_0664150ac01a726679737f08f064f2', 0, true, 1, 1798891397721);
INSERT INTO released_schema.seats VALUES ('player_0664150abcef2a6199b01452c280ff', 'match_0664150ac01a726679737f08f064f2', 1, true, 1, 1798891397721);
INSERT INTO released_schema.seats VALUES ('player_0664150abce38c987bf2426188a9fd', 'match_0664150ac0659b1253583ba8c58886', 0, true, 1, 1798891397738);
INSERT INTO released_schema.seats VALUES ('player_0664150abcf64c38bfdbf032f7abc2', 'match_0664150ac0659b1253583ba8c58886', 1, true, 1, 1798891397738);
INSERT INTO released_schema.seats VALUES ('player_0664150abce38c987bf2426188a9fd', 'match_0664150ac07f373aa74886130cdce4', 0, true, 1, 1798891397745);
INSERT INTO released_schema.seats VALUES ('player_0664150abcfc6eade3ae4092a3fa37', 'match_0664150ac07f373aa74886130cdce4', 1, true, 1, 1798891397745);
INSERT INTO released_schema.seats VALUES ('player_0664150abce38c987bf2426188a9fd', 'match_0664150ac0424a19d231be1debd89b', 0, true, 1, 1798891397749);
INSERT INTO released_schema.seats VALUES ('player_0664150abcef2a6199b01452c280ff', 'match_0664150ac0424a19d231be1debd89b', 1, true, 1, 1798891397749);
INSERT INTO released_schema.seats VALUES ('player_0664150ac22752639fc6b060b90446', 'match_0664150ac231a42372e9bbaf76d005', 0, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_0664150abcef2a6199b01452c280ff', 'match_0664150ac2c327b5688d8aeeb79427', 0, true, 1, 1798891397903);
INSERT INTO released_schema.seats VALUES ('player_0664150abcef2a6199b01452c280ff', 'match_0664150ac37941e1b32baf7d482d4a', 0, true, 1, 1798891398004);
INSERT INTO released_schema.seats VALUES ('player_0664150ac22752639fc6b060b90446', 'match_0664150ac37941e1b32baf7d482d4a', 1, true, 1, 1798891398004);
INSERT INTO released_schema.seats VALUES ('player_0664150abcef2a6199b01452c280ff', 'match_0664150ac5ad090e0ec7691d9b5207', 0, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_0664150ac22752639fc6b060b90446', 'match_0664150ac5ad090e0ec7691d9b5207', 1, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_0664150abce38c987bf2426188a9fd', 'match_0664150ac709d85615c0456a01b418', 0, true, 1, 9007199254740992);
INSERT INTO released_schema.seats VALUES ('player_0664150abcef2a6199b01452c280ff', 'match_0664150ac709d85615c0456a01b418', 1, true, 1, 9007199254740992);
INSERT INTO released_schema.shared_seeds VALUES ('app_0664150abcb7b1cb08dd385fb2fe25/today/2027-01-02', 'app_0664150abcb7b1cb08dd385fb2fe25/today', '\x0a067375646f6b7510011a297b22646966666963756c7479223a226d656469756d222c226d61785f636c65617273223a323030307d22200dc005962fe18c8726756ee1fb5e9b39203626754f761bda7b3a2519f6b8df3a28013001', 1798934400000, NULL);
INSERT INTO released_schema.staff_accounts VALUES ('viewer-d325e17a@example.org', '$argon2id$v=19$m=19456,t=2,p=1$zXrCStSMhFWlSEjfCeq8yw$LgSFfLSBI9rFD9zFaFV+HQVTZ7c66Qhyy1hNU+XypT0', NULL, 0);
INSERT INTO released_schema.staff_sessions VALUES ('5b1f48dac93ebf6215816992ff90b00a6d77b8c7175ecca2e938b586eb6fc2a7', 'staff_0664150ac693b1530d993caa627439', 1798934598168);
INSERT INTO released_schema.steps VALUES ('match_0664150abf2bb5924eab061821ca15', 1, 1798891397656, NULL, NULL, '{"status":"active","seats":[{"player":"player_0664150abce38c987bf2426188a9fd"}],"to_act":[0],"timing":{"since":1798891397656},"phase_since":1,"moved":[0],"started_at":1798891397656}', '[["{\"type\":\"started\",\"seat\":null}",[],""]]', '\x01792bf92c9aaa626561642d6d61746368010183a56d6f7665730ca6746172676574cd01f4a573746f7265c390c420894f4231537875fd0532f9a25bdbe5adf3bb453ebc82957081aea7993847091831a0c085a5626f617264d93147475959524752595047524742524259595050524750505250594742525947474259474250505942505242505059595259a573636f726500aa6d6f7665735f6c6566740cad626f6f73746572735f6c6566740aa6736372697074a0');
INSERT INTO released_schema.steps VALUES ('match_0664150abf2bb5924eab061821ca15', 2, 1798891397662, 0, '{"seat":0,"move":{"type":"bomb","at":"d4"},"by":"player","digest":"e2330f64e0aa2e6f","item":"bomb"}', '{"status":"active","seats":[{"player":"player_0664150abce38c987bf2426188a9fd"}],"to_act":[0],"timing":{"since":1798891397662,"elapsed_ms":6},"phase_since":2,"moved":[2],"started_at":1798891397656}', '[["{\"type\":\"wave\",\"seat\":0,\"combo\":1,\"cleared\":[\"c3\",\"d3\",\"e3\",\"c4\",\"d4\",\"e4\",\"c5\",\"d5\",\"e5\"],\"points\":90,\"refills\":\"YBYPPBYBG\",\"board\":[\"BPYBGRY\",\"BPBPBPR\",\"RYYPYYG\",\"PPPYYGB\",\"BYPYBRG\",\"YPGRGBR\",\"GGYYRGR\"]}",[],""],["{\"type\":\"wave\",\"seat\":0,\"combo\":2,\"cleared\":[\"a4\",\"b4\",\"c4\"],\"points\":60,\"refills\":\"GRB\",\"board\":[\"GRBBGRY\",\"BPYPBPR\",\"BPBPYYG\",\"RYYYYGB\",\"BYPYBRG\",\"YPGRGBR\",\"GGYYRGR\"]}",[],""],["{\"type\":\"wave\",\"seat\":0,\"combo\":3,\"cleared\":[\"b4\",\"c4\",\"d4\",\"e4\"],\"points\":120,\"refills\":\"YYRP\",\"board\":[\"GYYRPRY\",\"BRBBGPR\",\"BPYPBYG\",\"RPBPYGB\",\"BYPYBRG\",\"YPGRGBR\",\"GGYYRGR\"]}",[],""]]', '\x013d62c8f49aaa626561642d6d61746368010183a56d6f7665730ca6746172676574cd01f4a573746f7265c390c420894f4231537875fd0532f9a25bdbe5adf3bb453ebc82957081aea7993847091841a0c085a5626f617264d93147475959524752595047524742524259505942524752504250594742425059504259474252424247505247595952505259a573636f7265cd010eaa6d6f7665735f6c6566740cad626f6f73746572735f6c65667409a6736372697074a0');
INSERT INTO released_schema.steps VALUES ('match_0664150abf597a5d8112e069005d2a', 1, 1798891397694, NULL, NULL, '{"status":"active","seats":[{"player":"player_0664150abce38c987bf2426188a9fd"}],"to_act":[0],"timing":{"since":1798891397694},"phase_since":1,"moved":[0],"started_at":1798891397694}', '[["{\"type\":\"started\",\"seat\":null}",[],""]]', '\x014ae11f3c9aa6747269766961010184a47061636ba47175697aa5636f756e7401a863617465676f7279c0aa646966666963756c7479c090c420181eb27e341dc61c91556ee73e05499bdf34bd63bc0c55bad9169c3ac9290ce904d94038323434303636326366306233393431366233623433653366343336363439313763393434613735346236663831353633623864623165316162376339363436c086a6636f6d696e6790a87175657374696f6e85a474657874ae576861742069732032202b20323fa76f7074696f6e7394a23232a134a135a133a6616e7377657201a863617465676f7279c0a46e6f7465c0a8616e73776572656400a673747265616b00a573636f726500a46c617374c0');
INSERT INTO released_schema.steps VALUES ('match_0664150ac01a726679737f08f064f2', 2, 1798891397721, NULL, '{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}', '{"status":"finished","seats":[{"player":"player_0664150abce38c987bf2426188a9fd"},{"player":"player_0664150abcef2a6199b01452c280ff","status":"left"}],"timing":{"since":1798891397721,"elapsed_ms":4,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798891397717,"ended_at":1798891397721,"unattended_moves":1}', '[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]', '\x01236401d29aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d6974649101c420b77a330f10e45573b9418766952a13eab2228d9ab2a506758a0092de5bc132eb00a083a572616e6b73920102a673636f726573920000a6726561736f6ea872657369676e656486a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_0664150ac0659b1253583ba8c58886', 2, 1798891397738, NULL, '{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}', '{"status":"finished","seats":[{"player":"player_0664150abce38c987bf2426188a9fd"},{"player":"player_0664150abcf64c38bfdbf032f7abc2","status":"left"}],"timing":{"since":1798891397738,"elapsed_ms":2,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798891397736,"ended_at":1798891397738,"unattended_moves":1}', '[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]', '\x0154eaaebb9aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d6974649101c42021243c87f2e7a45be7c3ad1839d3f532e52ac7c394b0ca4e36f2a37647e5324100a083a572616e6b73920102a673636f726573920000a6726561736f6ea872657369676e656486a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_0664150ac07f373aa74886130cdce4', 2, 1798891397745, NULL, '{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}', '{"status":"finished","seats":[{"player":"player_0664150abce38c987bf2426188a9fd"},{"player":"player_0664150abcfc6eade3ae4092a3fa37","status":"left"}],"timing":{"since":1798891397745,"elapsed_ms":2,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798891397743,"ended_at":1798891397745,"unattended_moves":1}', '[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]', '\x01650ed0dc9aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d6974649101c4205a6e5065056ba0e3e36f9c5f2022a9d21fa167052011bcdfcd94a5d80890826a00a083a572616e6b73920102a673636f726573920000a6726561736f6ea872657369676e656486a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_0664150ac709d85615c0456a01b418', 1, 1798891398172, NULL, NULL, '{"status":"active","seats":[{"player":"player_0664150abce38c987bf2426188a9fd"},{"player":"player_0664150abcef2a6199b01452c280ff"}],"to_act":[0],"timing":{"since":1798891398172,"remaining_ms":[60000,60000],"running":[0]},"phase_since":1,"moved":[0,0],"started_at":1798891398172}', '[["{\"type\":\"started\",\"seat\":null}",[],""]]', '\x011d19a7479aab7469632d7461632d746f6501028090c420953f32d42173ed6856b5821dacefe42811da901f56ed3e7a8360fc4fd25c0ddd00a0c082a5626f61726480a47475726e00');
INSERT INTO released_schema.steps VALUES ('match_0664150ac0424a19d231be1debd89b', 3, 1798891397749, NULL, NULL, '{"status":"finished","seats":[{"player":"player_0664150abce38c987bf2426188a9fd"},{"player":"player_0664150abcef2a6199b01452c280ff","status":"left"}],"timing":{"since":1798891397730,"elapsed_ms":3,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798891397727,"ended_at":1798891397730,"void_reason":"A test","unattended_moves":1}', '[["{\"type\":\"voided\",\"seat\":null,\"reason\":\"A test\"}",[],""]]', '\x0182dd5df29aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d6974649101c420c2828e1390dbffabb68302baadbd85de3f120baf5afe4b438de277b87c0a249b00a083a572616e6b73920102a673636f726573920000a6726561736f6ea872657369676e656486a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_0664150ac231a42372e9bbaf76d005', 1, 1798891397855, NULL, NULL, '{"status":"waiting","seats":[{"player":"player_0664150ac22752639fc6b060b90446"},{"status":"open"}]}', '[]', '\x');
INSERT INTO released_schema.steps VALUES ('match_0664150ac2c327b5688d8aeeb79427', 2, 1798891397903, NULL, '{"seat":null,"move":{"type":"leave","seat":0,"reason":"resigned"},"by":"platform"}', '{"status":"finished","seats":[{"player":"player_0664150abcef2a6199b01452c280ff","status":"left"}],"timing":{"since":1798891397903,"elapsed_ms":4,"remaining_ms":[1799996]},"phase_since":2,"moved":[0],"result":{"ranks":[1],"scores":[0],"reason":"resigned"},"started_at":1798891397899,"ended_at":1798891397903,"unattended_moves":1}', '[["{\"type\":\"leave\",\"seat\":0,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1],\"scores\":[0],\"reason\":\"resigned\"}}",[],""]]', '\x01bf56716c9aa67375646f6b75010182aa646966666963756c7479a66d656469756daa6d61785f636c65617273cd07d09100c4200dc005962fe18c8726756ee1fb5e9b39203626754f761bda7b3a2519f6b8df3accb8a083a572616e6b739101a673636f7265739100a6726561736f6ea872657369676e656482a5736865657484a6676976656e73d951372e352e2e2e2e2e322e312e372e2e36392e2e2e342e2e2e2e372e2e2e2e312e2e2e2e36352e2e332e2e2e2e392e382e322e342e312e2e2e392e372e32352e2e2e3635322e372e342e35372e2e38393631a5626f617264d951372e352e2e2e2e2e322e312e372e2e36392e2e2e342e2e2e2e372e2e2e2e312e2e2e2e36352e2e332e2e2e2e392e382e322e342e312e2e2e392e372e32352e2e2e3635322e372e342e35372e2e38393631a872656a656374656480ab636c656172735f6c656674cd07d0a8736f6c7574696f6ed951373935383136333432333138373432363935363234393533313738343732313935383336353631333837343239393833323634353137383439363731323533313336353239373834323537343338393631');
INSERT INTO released_schema.steps VALUES ('match_0664150ac709d85615c0456a01b418', 3, 1798891398178, NULL, NULL, '{"status":"active","seats":[{"player":"player_0664150abce38c987bf2426188a9fd"},{"player":"player_0664150abcef2a6199b01452c280ff"}],"to_act":[1],"timing":{"since":1798891398175,"elapsed_ms":3,"remaining_ms":[60000,60000],"running":[1]},"phase_since":2,"moved":[2,0],"draw_offer":{"seat":0,"accepted":[0]},"offered":[0],"started_at":1798891398172}', '[["{\"type\":\"draw_offered\",\"seat\":0}",[],""]]', '\x01c49d75e29aab7469632d7461632d746f6501028090c420953f32d42173ed6856b5821dacefe42811da901f56ed3e7a8360fc4fd25c0ddd00a0c082a5626f61726481a2613100a47475726e01');
INSERT INTO released_schema.steps VALUES ('match_0664150ac37941e1b32baf7d482d4a', 2, 1798891398004, NULL, '{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}', '{"status":"finished","seats":[{"player":"player_0664150abcef2a6199b01452c280ff"},{"player":"player_0664150ac22752639fc6b060b90446","status":"left"}],"timing":{"since":1798891398004,"elapsed_ms":49,"remaining_ms":[60000,60000],"show_by":[60000,0]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798891397955,"ended_at":1798891398004,"unattended_moves":1}', '[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]', '\x010920e2229aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d6974649101c42062e4d03a279630369063fa91728f7fe0e6df9ec83cd0e37bb05f4b8389ff329d00a083a572616e6b73920102a673636f726573920000a6726561736f6ea872657369676e656486a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_0664150ac5ad090e0ec7691d9b5207', 1, 1798891398092, NULL, NULL, '{"status":"active","seats":[{"player":"player_0664150abcef2a6199b01452c280ff"},{"player":"player_0664150ac22752639fc6b060b90446"}],"to_act":[0],"timing":{"since":1798891398092,"remaining_ms":[60000,60000],"running":[0],"show_by":[60000,0]},"phase_since":1,"moved":[0,0],"started_at":1798891398092}', '[["{\"type\":\"started\",\"seat\":null}",[],""]]', '\x01aaaa3c909aa56f77617265010282ab72657065746974696f6e7302b06e6f5f636170747572655f6c696d69746490c4208dc1679289d26887a4b2acd7f3f0c3bcb9d6cc7e989b6d32398d36ba87d101a600a0c086a4706974739c040404040404040404040404a673746f726573920000a47475726e00a5717569657400a47365656ec40d04040404040404040404040431a6656e64696e67a0');
INSERT INTO released_schema.steps VALUES ('match_0664150ac709d85615c0456a01b418', 2, 1798891398175, 0, '{"seat":0,"move":{"type":"place","at":"a1"},"by":"player","digest":"062da183df8eb551"}', '{"status":"active","seats":[{"player":"player_0664150abce38c987bf2426188a9fd"},{"player":"player_0664150abcef2a6199b01452c280ff"}],"to_act":[1],"timing":{"since":1798891398175,"elapsed_ms":3,"remaining_ms":[60000,60000],"running":[1]},"phase_since":2,"moved":[2,0],"started_at":1798891398172}', '[["{\"type\":\"place\",\"seat\":0,\"at\":\"a1\"}",[],""]]', '\x01c49d75e29aab7469632d7461632d746f6501028090c420953f32d42173ed6856b5821dacefe42811da901f56ed3e7a8360fc4fd25c0ddd00a0c082a5626f61726481a2613100a47475726e01');
INSERT INTO released_schema.used_references VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', '4b08242598e89818f98b9cf7ec0d8ee9033be2c56e579847b0d60b6db516f746', 'player_0664150abce38c987bf2426188a9fd', 'bc2fc951735d26921d23044f4e7ba1d2217191851269d34c3be44572ad5feda9', '{"items":{"bomb":1,"coins":4,"gold-board":1}}');
INSERT INTO released_schema.used_references VALUES ('app_0664150abcb7b1cb08dd385fb2fe25', '7b823ba4f39589f123af0eeeb8d66169af09b97f9f97f10fa86421bab8ca53f8', 'player_0664150abcef2a6199b01452c280ff', 'fb43c091796de8f12e634641f8e81051a92b0151c8061c6c3b59ec4523c2a0ad', 'null');
INSERT INTO released_schema.webhooks VALUES ('webhook_0664150abd04221fed2af0a25cca4b', 'app_0664150abcb7b1cb08dd385fb2fe25', 'http://127.0.0.1:36519/hook', 'whsec_5MhXayQUFvDX1gY2nsPzlkb2XFCcZeSf37QnpBNVGA4=', 'match.finished', 1798891397514, false, NULL);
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
