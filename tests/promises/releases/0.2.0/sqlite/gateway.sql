BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
CREATE TABLE apps (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	signing_secret TEXT NOT NULL, 
	guests BOOLEAN NOT NULL, 
	guests_ranked BOOLEAN NOT NULL, 
	players_may_rename BOOLEAN NOT NULL, 
	demo BOOLEAN NOT NULL, 
	hooked BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, old_secrets TEXT, first_public_key TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "apps" VALUES('app_0664150a6599eefd3c83248d8501a6','demo','b27009a4b521480990bbb71133a8d14e7b2f530827ba9cebc5e4e5154ba77abf',1,1,1,1,0,1798891391785,NULL,NULL);
INSERT INTO "apps" VALUES('app_0664150a66696f9279cb30ba491c53','Test app','fae7b24bc70c974f6fb44cf9fb85cc2e369b534c923ccf5b268dbbb6abf4d182',1,0,1,0,1,1798891391838,NULL,NULL);
CREATE TABLE audit (
	id TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	actor_kind TEXT NOT NULL, 
	actor_id TEXT NOT NULL, 
	actor_name TEXT NOT NULL, 
	action TEXT NOT NULL, 
	target TEXT NOT NULL, 
	player_id TEXT, 
	reason TEXT, 
	"before" TEXT, 
	"after" TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "audit" VALUES('audit_0664150a659b93980a8526da5f7001','app_0664150a6599eefd3c83248d8501a6',1798891391785,'command','command','command line','app.create','app_0664150a6599eefd3c83248d8501a6',NULL,NULL,NULL,'{"name":"demo"}');
INSERT INTO "audit" VALUES('audit_0664150a66206b68d18ff491b6679c','app_0664150a6599eefd3c83248d8501a6',1798891391819,'command','command','command line','staff.add','staff_0664150a661f2a3f9759220c235ff0',NULL,NULL,NULL,'{"email":"admin@localhost","role":"admin"}');
INSERT INTO "audit" VALUES('audit_0664150a65f8a3939ffc4ab8f6d4b9','app_0664150a6599eefd3c83248d8501a6',1798891391809,'platform','platform','Parlour','tournament.create','tournament_0664150a65ee9cb09c6c5c4d19a159',NULL,NULL,NULL,'{"name":"All-day oware arena","format":"arena","game":"oware","seats":null,"options":{},"clock":null,"league":null,"starts_at":"2027-01-02T12:03:11Z","entry":"open","max_entrants":4096,"show_up_s":null,"break_s":10,"prizes":[{"rank":1,"item":"coins","quantity":100},{"rank":2,"item":"coins","quantity":50},{"rank":3,"item":"coins","quantity":25}],"repeat":"daily","timezone":"UTC","metadata":{},"best_of":null,"third_place":null,"rounds":null,"duration_s":86400}');
INSERT INTO "audit" VALUES('audit_0664150a66101c59882c9c4136c1a2','app_0664150a6599eefd3c83248d8501a6',1798891391815,'platform','platform','Parlour','tournament.create','tournament_0664150a6607fbbae659a612a45885',NULL,NULL,NULL,'{"name":"Saturday cup","format":"knockout","game":"draughts","seats":null,"options":{},"clock":null,"league":null,"starts_at":"2027-01-09T15:00:00Z","entry":"open","max_entrants":4096,"show_up_s":null,"break_s":10,"prizes":[{"rank":1,"item":"coins","quantity":100},{"rank":2,"item":"coins","quantity":50},{"rank":3,"item":"coins","quantity":25}],"repeat":"weekly","timezone":"UTC","metadata":{},"best_of":null,"third_place":true,"rounds":null,"duration_s":null}');
INSERT INTO "audit" VALUES('audit_0664150a666c6f8ae64dacf2a253e2','app_0664150a66696f9279cb30ba491c53',1798891391839,'command','command','command line','app.create','app_0664150a66696f9279cb30ba491c53',NULL,NULL,NULL,'{"name":"Test app"}');
INSERT INTO "audit" VALUES('audit_0664150a66a16a2f94a6f13d83d76c','app_0664150a66696f9279cb30ba491c53',1798891391852,'key','secret','secret key','webhook.create','webhook_0664150a669d7ed6e558e5e1928712',NULL,NULL,NULL,'{"host":"127.0.0.1","events":["match.finished"]}');
INSERT INTO "audit" VALUES('audit_0664150a6881f17dfdf540a5e5a4c4','app_0664150a66696f9279cb30ba491c53',1798891391975,'key','secret','secret key','pack.put','quiz',NULL,NULL,NULL,'{"hash":"82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646","kind":"questions","language":"en","licence":"","source":"","count":1,"name":"quiz","ranked_only":false,"built_in":false}');
INSERT INTO "audit" VALUES('audit_0664150a68930f73dd1bd4f9f65832','app_0664150a66696f9279cb30ba491c53',1798891391980,'key','secret','secret key','league.put','cup',NULL,NULL,NULL,'{"id":"cup","game":"oware","seats":2,"options":{},"clock":{"per_move_s":60},"metric":"rating","timezone":"Africa/Lagos","challenges":false,"daily":false,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "audit" VALUES('audit_0664150a689bd5a5e71f9a5336ce30','app_0664150a66696f9279cb30ba491c53',1798891391982,'key','secret','secret key','store.put','bomb',NULL,NULL,'{"item":"bomb","price":null,"games":["bead-match"],"name":null}','{"item":"bomb","price":3,"games":["bead-match"],"name":null}');
INSERT INTO "audit" VALUES('audit_0664150a68a7a55cae94acc57e3d2f','app_0664150a66696f9279cb30ba491c53',1798891391985,'key','secret','secret key','store.grant','player_0664150a667f9597ff731017aaecdd','player_0664150a667f9597ff731017aaecdd',NULL,'{"coins":0}','{"coins":10}');
INSERT INTO "audit" VALUES('audit_0664150a6a0116f737de165e588726','app_0664150a66696f9279cb30ba491c53',1798891392074,'key','secret','secret key','match.void','match_0664150a69a7b374544aa5e833c4b5',NULL,'A test',NULL,NULL);
INSERT INTO "audit" VALUES('audit_0664150a6b519a08e396f81807ee6c','app_0664150a66696f9279cb30ba491c53',1798891392160,'key','secret','secret key','player.ban','player_0664150a669071b182686b46730984','player_0664150a669071b182686b46730984',NULL,'{"banned":false}','{"banned":true}');
INSERT INTO "audit" VALUES('audit_0664150a6b64c258863fbf8f3b7872','app_0664150a66696f9279cb30ba491c53',1798891392165,'key','secret','secret key','player.erase','player_0664150a6695cf7f6e11f249e6bc26','player_0664150a6695cf7f6e11f249e6bc26',NULL,NULL,NULL);
INSERT INTO "audit" VALUES('audit_0664150a6bcd775b2282a94ec19f93','app_0664150a66696f9279cb30ba491c53',1798891392191,'key','secret','secret key','store.put','gold-board',NULL,NULL,NULL,'{"item":"gold-board","price":1,"games":[],"name":"Gold board"}');
INSERT INTO "audit" VALUES('audit_0664150a6bd46b01c27c3c924a900f','app_0664150a66696f9279cb30ba491c53',1798891392193,'key','secret','secret key','store.grant','player_0664150a667f9597ff731017aaecdd','player_0664150a667f9597ff731017aaecdd',NULL,'{"gold-board":0}','{"gold-board":1}');
INSERT INTO "audit" VALUES('audit_0664150a6be98e12bfb1ea0dbade8e','app_0664150a66696f9279cb30ba491c53',1798891392199,'key','secret','secret key','league.put','today',NULL,NULL,NULL,'{"id":"today","game":"sudoku","seats":1,"options":{},"clock":{"per_move_s":1800},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "audit" VALUES('audit_0664150a6c2fd413a0896ab42affbb','app_0664150a66696f9279cb30ba491c53',1798891392217,'key','secret','secret key','tournament.create','tournament_0664150a6c29a7d41d3751b4807ac3',NULL,NULL,NULL,'{"name":"Cup","format":"swiss","game":"oware","seats":null,"options":{},"clock":null,"league":null,"starts_at":null,"entry":"open","max_entrants":4096,"show_up_s":null,"break_s":0,"prizes":[{"rank":1,"item":"coins","quantity":5}],"repeat":null,"timezone":"UTC","metadata":{},"best_of":null,"third_place":null,"rounds":1,"duration_s":null}');
INSERT INTO "audit" VALUES('audit_0664150a6c5b642abe3e52e0c3dd0e','app_0664150a66696f9279cb30ba491c53',1798891392228,'key','secret','secret key','tournament.start','tournament_0664150a6c29a7d41d3751b4807ac3',NULL,NULL,NULL,NULL);
INSERT INTO "audit" VALUES('audit_0664150a6e6e1e3d5d535b27014f3a','app_0664150a66696f9279cb30ba491c53',1798891392364,'key','secret','secret key','tournament.create','tournament_0664150a6e63773ea6ee564e8fe343',NULL,NULL,NULL,'{"name":"Cup","format":"knockout","game":"oware","seats":null,"options":{},"clock":null,"league":null,"starts_at":null,"entry":"open","max_entrants":4096,"show_up_s":null,"break_s":0,"prizes":[{"rank":1,"item":"coins","quantity":7}],"repeat":null,"timezone":"UTC","metadata":{},"best_of":null,"third_place":null,"rounds":null,"duration_s":null}');
INSERT INTO "audit" VALUES('audit_0664150a6e94e2c1f8bbbf7599de07','app_0664150a66696f9279cb30ba491c53',1798891392373,'key','secret','secret key','tournament.start','tournament_0664150a6e63773ea6ee564e8fe343',NULL,NULL,NULL,NULL);
INSERT INTO "audit" VALUES('audit_0664150a6f76462c7585cd8bb72f70','app_0664150a66696f9279cb30ba491c53',1798891392431,'key','secret','secret key','key.create','key_0664150a6f721dbff9db3d7d1265e5',NULL,NULL,NULL,'{"id":"key_0664150a6f721dbff9db3d7d1265e5","name":"read","scopes":["read"],"created_at":"2027-01-02T12:03:12.431000Z"}');
INSERT INTO "audit" VALUES('audit_0664150a6f7f59c6938411bfc85cc4','app_0664150a66696f9279cb30ba491c53',1798891392434,'key','secret','secret key','staff.add','staff_0664150a6f7f268b4097b12be038c8',NULL,NULL,NULL,'{"email":"viewer-9ae1db8e@example.org","role":"viewer"}');
INSERT INTO "audit" VALUES('audit_0664150a6fe865d9ecdef99a8a166a','app_0664150a66696f9279cb30ba491c53',1798891392460,'staff','staff_0664150a6f7f268b4097b12be038c8','viewer-9ae1db8e@example.org','staff.join','staff_0664150a6f7f268b4097b12be038c8',NULL,NULL,NULL,NULL);
INSERT INTO "audit" VALUES('audit_0664150aa2f4053b5237faf80dc1e9','app_0664150a6599eefd3c83248d8501a6',1798891395806,'command','command','command line','app.compact','app_0664150a6599eefd3c83248d8501a6',NULL,NULL,NULL,'{"older_than_days":"0"}');
INSERT INTO "audit" VALUES('audit_0664150aa2f6e5f198286748fdb1bc','app_0664150a66696f9279cb30ba491c53',1798891395806,'command','command','command line','app.compact','app_0664150a66696f9279cb30ba491c53',NULL,NULL,NULL,'{"older_than_days":"0"}');
CREATE TABLE blocks (
	player_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	PRIMARY KEY (player_id, other_id)
);
INSERT INTO "blocks" VALUES('player_0664150a667f9597ff731017aaecdd','player_0664150a6b6b222411ce403d326c29',1798891392177);
CREATE TABLE bundles (
	match_id TEXT NOT NULL, 
	last_version INTEGER NOT NULL, 
	packed BLOB NOT NULL, 
	PRIMARY KEY (match_id, last_version)
);
INSERT INTO "bundles" VALUES('match_0664150a6983263ef32216f0907157',1,X'FD377A585A0000016922DE360200210110000000A8708E86E0022501A25D0043A9CAC653C86A2C59EA4F2A3E2CAB14CF1EA7978C84EF7A44EFD0F88481C0DC3F832A382FC0C06B95E6AC207B7A8BB2DE4CE8746CC51F0F2DECEAF0FEAAF1C2440B1B52EBAC6877F823C4F46EE5F11D643216A1081284ACE6167BDA82D26AF905EEE3831637D96F078A45E485FE71A24643BBA14E8EF18CF75E206921D2CBC24ADC73798E6DA07BFF975917F32D2E4FA2748B122F88F58310917538A99FF400ECF5424BA84702091535392FE5FA8AE204FC42809598EDD81E9C2D864246C454090573E0B203F7D6E59B082E067C22FD49D4655FD8B49D22B5107A351CDAEA83ABCBB9CF634C8FA1744132C2136DE0B0F4D7F60F8F01B57E54B919A3B1F075F60A35CD316B885893FFBA7951F04BB32FAA6F98E0DE0F17BC00712CA523E42F371401E2EA1861A6568621A46B1558F6A2788EFD7E881D75AE467B9718AC29ECF8F794437BD0A14A00F9CA6C76AA695B1EE5CD62F040FFB15A98638345D1C2AABDA00646FF007087F332FF8E06568640AFC272603C50C3B7E3BD5A06E52BCCCD78F146606340D9F223A6FCF48F027B9CB3A8694C39D1A03848609D157DE40199F01F00000000C38243C90001BA03A60400001B70AD503E300D8B020000000001595A');
INSERT INTO "bundles" VALUES('match_0664150a69a7b374544aa5e833c4b5',2,X'FD377A585A0000016922DE360200210110000000A8708E86E0058702895D0043A9CAC653C86A2C59EA501C411A7228919EE4069301C8D71023716F319A290F752DF7219E22A6E066C9676AA3C975A735DD5D94D206CC93E917D2E5ACCAA48127433AF5FBC192DCCE1111FECB801D43B0ACD7668DFECD31FF692D7F9FA4DE4B585104220580263CE0BAC4A9484A0C2738B254A5C9CEFE6A7741386D3AEC5896BCDC9AEDD9B461F3D4E49D668F3EF4EAC1C64EBC684F6D8DF657681FFB73BFBB22AC9B34C0BECD2A9E127984794DE24A99FA186C72C17B6F4598FD6CE8500E9CE9661BC507D25EC5A947D81A20BC44FC4BC58E529260150E72363B3EFE89F02241307E497F74E5428BDACDE43378837B14888D63D80D55EE7BEF36D52B6761248B8C7664A4441EAC64C00AFD6193C5EF779755AAD57BEAA69EB36E1837D69A68DEFECD6938FE30ED3912AB69D90EFEA7EA9E135FFB8BC833AF341C809D2BB30F8E65B78C01204804DFB6EB6F5A3D37186DB9866DDCCC06AA8543C4E0A9BFC07A470C51BA7B3AFC29436822CE979E985D4C9E32415EB508C7187AB2FCAD7A1D1712F41FD4C14CA0A7FF360606B02B83EE70BC11A493BC6213DF49CE0894A5277668E9BECC559F62B957C8392D1B8185991F29E60234534E8FEA62FFB756BEF672A3AFEE83E3FAF12F5509C5347E1F8748341BD26A7828493C30BD0D2406A3C0DDB61548D49B6CEE31B7EBBC6F4620399B1C4FA3F1687A072EBC22081D2144C58F59AE0732800174F906B77AE385497848F5338B0098DA9666FD81C3C7B8F11DCDCC4C510098B69D972E476BECBA42508DA92DA4B96D98460805CFD67FAF963E33E1CD3A7BAE0147152A6CC3E4C5CD73ED2535BF290FE162C4EAD2A0EBCA351D07F40B3EA394A7FC3AB952B628D90BD89AB51E84B8799170C1105936B81B6118CD51792DB646137A7A33000000009DEF13EE0001A105880B0000D3E84DFD3E300D8B020000000001595A');
INSERT INTO "bundles" VALUES('match_0664150a69d179b357d146f8afb735',1,X'FD377A585A0000016922DE360200210110000000A8708E86E0022501A45D0043A9CAC653C86A2C59EA4F2A3E2CAB14CF1EA7978C84EF7A450C591C8481C0DC3F832A382FC0C06B95E6AC207B7A8BB2DE4CE8746CC51F0F2DECEAF0FEAAF1C2440B1B52EBAC6877F823C4F46EE5F11D643216A1081284ACE51AB76A17B1F14FEF071553C4711D22E48816017CED9A8F21BE5AB0FE642C4622B49692232DB12B7509072F0BC40EEA6AD295A14370F6E9186D66BCE76229FD1326EF0BEE89E738D3440ACB23098AAA8FB715DF77AAEB6509D9DB309128291B693C818F91723038AAFD6E99859ECBEFCB29153A279EAC67D62B77261EDC62CD9461F2EC1CD687896E90275989936B833E079C57442672F4C2DADB2C409E2E7E885DEE12393A8BCE413CF12AB6918E6D698E53107F05645B557E1DD4A59816381D28867A5F8CF26D3366B1E08DD8D1C4438A9DB458766CBE47D4D8EFCD1BB81E6ACDAB059EFA73C90E7F0F6BFE44D4E272C0C9D59E07323FB61618F7DAE354BF70EF4AE86F042E3F7C70F9EF0D512727963B66041A8CEAD09B64E6CBFCFC246417461C24CAE7EAFA9DBD05C44F0C8C83EE329B5E6C7787CEE643E6BEFE7EF08AE9DC6BC3CBD106755B751600004A5FF9310001BC03A60400000693F4863E300D8B020000000001595A');
INSERT INTO "bundles" VALUES('match_0664150a69eaaa2a8a2ba1713b051e',1,X'FD377A585A0000016922DE360200210110000000A8708E86E0022501A55D0043A9CAC653C86A2C59EA4F2A3E2CAB14CF1EA7978C84EF7A4513BBF419657BB1997E64DFF8801DD6C5A7AFAF2DB0B2EE304E3025B3BC2A90FE836B7F4F146E812AAB002FBDB0C24EB813C9B0FCDB1139448EBC82D613A77A940E19E298804A9DACE36C69B8198EDC94FCBA85F1D4EFEF918ADB2EF8815627E79069C38B715B8CD7DBA7BA95AC111535F1D6A9190FB8298439B21B9A50BCAB486478271B5DB9F8F8E0409297F1D0655519FC682AA6372ED4856437F194FB69F3FA5E6C8E79FAC0D0E2051540C2722979CABD5935998A05692B1ABDEFCD597665B5FAA51DD680C00E646CC06CFC6C35FA9DD3D07930E11FAE3921721B2FAF41055CEF4E314E8AB452ABC6FEC353521D18301747B978DFD697FE35FF7EA4F17306AEE4E03B217ACAAAFAD0443C532F395BF6166CEF561B5DC9F8433F56917AFD930C6EB5512E96BD821F00C67C5537A9F7881ACCF867FA00899766B50BB49A85D46194B87EBEBA45F66538112DEDC787408904079B453EC42B09FB02CBB5685C6929D3740BF2CDD58F75137218DC97C5321E899DB030535BCEDC28515B46690F42B78EF646271075E560EBD500000000004EA3AA8E0001BD03A6040000A340A84D3E300D8B020000000001595A');
INSERT INTO "bundles" VALUES('match_0664150a6bef595613dc84f0f8df26',1,X'FD377A585A0000016922DE360200210110000000A8708E86E002D901F15D0043A9CAC653C86A2C59EA4F2A3E2CAB14CF1EA7978C84EF7A45D3ABF740C9C7648A7E4919E00487F288F6450395FE1219642D976C6F6EF6C0113B5F45A72FBA9880CA68B38F0293F67DEEC100112F77670F5D7490E98417A0C58ED88DB2BCAFB8156025FA84E8028B90939F4C2EB619E98638C8765117E5D195F3061AB7BC6D141C4FBB2AB6F35C7AB826C5290CD54FA12229E03725E8757BB168B3BBBBEE9BE496234B3D4B47BBFCAE8B8DCBB0BDF4310A777523633C47BC6476D85FFCC2F984485825F85C517DFC8E59A4D1C0DEE059BFC9EB91ED387E3D490DD8B0B1717228659FE0C0986D90572980FA97E8B6F38EF81C1B7B3F16D4B67A0EF73D61A47C7D2008034CD891D9F2579A04031D49BBA54373579667F1DF315AFB0B4AE28581D90656D552FEE1A3C24E38006B62347CE10A027651069F097B1EECF25A0A0684C726A6C35A912A6563513E2A3853CFAA0D4C7AEDE955142D28E48786E008926D26B9EFA0AC03BBFF876648D3CB8754B6B6A5C1F368167991E22ED2CE3702E6EE46DE30A1F4A74377E75AF677AFB360570D5006974C2EA261086490BEFBC3A92C1D38C0F44659803CB3E2FEA457E1CF54681102B2BEEF6469C440432A5A075256438216E5638BD4A61EC27C608845EEBAFE40725C44543A8A89910DDE352651B91185978FA202E6EB0C555294695709689173000000004526793E00018904DA0500001BAC48403E300D8B020000000001595A');
INSERT INTO "bundles" VALUES('match_0664150a6c75e77f12873b32219e27',1,X'FD377A585A0000016922DE360200210110000000A8708E86E0023901AF5D0043A9CAC653C86A2C59EA4F2A3E2CAB14CF1EA7978C84EF7A46085AEBEDCD5FB9756EEF72F5513253DC21524BF2AB2E4A0ABA4C3703781F0F2DECEB30B1939525F88BAFF8BC98E24831697DEECD7BA9B509A7C54BADFF6B4AB44CF514BA6B883ABADAA65E809C433D63BB1BA9B3C5384F7A37F559AB77D0E133FECE60228DCB15231203D2A769F570E5795DAAD78DE26E881DC6696DEB0433335B883B6F611DC1EA98758DCBB297DD0133EF7984387390C901CE9FACFA5C8D8DC5B26AC74F79A4F50021EA700EB16A647FA55E36E64FC94F7B3EE7D85CF08ED5F821602DFBD580F47DE5196248242A8DAD30BA7DDDC779BF7F10F1D28E0C48E32CF24BA5556A4ACE5A642D57F5AECEDFDDC95D3E4223EBB5747B9592817825DD9AAD347DF4F6DEA8229E41054105BC2199DAD967347D6C66B184C7F050FC30D0D934157925553D13AD31CF461985EE21A2D1B394FCC44C9BF5BF75F0FA43E257CA3FDFF9BCA7428EEBFAC1AB3B92C53C0796969388A3F25FFF30588943284D1712AE9B5875158E6968CB7B295A4D18D7B71A428B20E2CBF88F420039269610AAA28F94205A61EF6D8846C7D1824291E48B20C78828000000B04386C00001C703BA0400002386DEFD3E300D8B020000000001595A');
CREATE TABLE compaction (
	id INTEGER NOT NULL, 
	by_default BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "compaction" VALUES(1,1);
CREATE TABLE counted (
	kind TEXT NOT NULL, 
	last_id TEXT NOT NULL, 
	PRIMARY KEY (kind)
);
CREATE TABLE daily_counts (
	app_id TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	day INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	times BIGINT NOT NULL, 
	total BIGINT NOT NULL, 
	PRIMARY KEY (app_id, kind, day, name)
);
INSERT INTO "daily_counts" VALUES('app_0664150a66696f9279cb30ba491c53','webhook_deliveries',20820,'webhook_0664150a669d7ed6e558e5e1928712',6,0);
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
	error TEXT, traceparent TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "deliveries" VALUES('delivery_0664150a699d0aa0eca69001145d44','webhook_0664150a669d7ed6e558e5e1928712','event_84e2b6ecf2089176f361302693c560','match.finished','{"match_id":"match_0664150a6983263ef32216f0907157","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null},{"player_id":"player_0664150a6689ab300edf49ec40f300","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798891392048,9007199254740992,'delivered',1,1798891392107,204,NULL,NULL);
INSERT INTO "deliveries" VALUES('delivery_0664150a69cac5f3726ea76669d450','webhook_0664150a669d7ed6e558e5e1928712','event_686a0967d63fbd581b4273db78ba3e','match.finished','{"match_id":"match_0664150a69a7b374544aa5e833c4b5","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null},{"player_id":"player_0664150a6689ab300edf49ec40f300","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798891392060,9007199254740992,'delivered',1,1798891392113,204,NULL,NULL);
INSERT INTO "deliveries" VALUES('delivery_0664150a69e5180a87629e233b3aef','webhook_0664150a669d7ed6e558e5e1928712','event_f3062ef78f4332e4324485f743fe81','match.finished','{"match_id":"match_0664150a69d179b357d146f8afb735","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null},{"player_id":"player_0664150a669071b182686b46730984","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798891392066,9007199254740992,'delivered',1,1798891392113,204,NULL,NULL);
INSERT INTO "deliveries" VALUES('delivery_0664150a69fa0c7b15d4cd4a8635b6','webhook_0664150a669d7ed6e558e5e1928712','event_aa836ea35f7eded3e17477fc3e6dd5','match.finished','{"match_id":"match_0664150a69eaaa2a8a2ba1713b051e","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null},{"player_id":"player_0664150a6695cf7f6e11f249e6bc26","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798891392072,9007199254740992,'delivered',1,1798891392113,204,NULL,NULL);
INSERT INTO "deliveries" VALUES('delivery_0664150a6c237a857e3022611f31ce','webhook_0664150a669d7ed6e558e5e1928712','event_aeb50d5033056bda7212ab2ab72afd','match.finished','{"match_id":"match_0664150a6bef595613dc84f0f8df26","game":"sudoku","mode":"ranked","league":"today","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"difficulty":"medium","max_clears":2000},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664150a6689ab300edf49ec40f300"},"seats":[{"player_id":"player_0664150a6689ab300edf49ec40f300","bot":null}],"result":{"ranks":[1],"scores":[0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798891392213,9007199254740992,'delivered',1,1798891392218,204,NULL,NULL);
INSERT INTO "deliveries" VALUES('delivery_0664150a6d6eb35c85df7bd38e7257','webhook_0664150a669d7ed6e558e5e1928712','event_42a6cb1efec68d2426a90752960684','match.finished','{"match_id":"match_0664150a6c75e77f12873b32219e27","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664150a6c29a7d41d3751b4807ac3","round":1},"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a6689ab300edf49ec40f300","bot":null},{"player_id":"player_0664150a6b6b222411ce403d326c29","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798891392298,9007199254740992,'delivered',1,1798891392306,204,NULL,NULL);
CREATE TABLE events (
	serial INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	position BIGINT NOT NULL, 
	type TEXT NOT NULL, 
	data TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (serial)
);
INSERT INTO "events" VALUES(1,'event_577981d01b0d5beee3e4f90977fbdc','app_0664150a6599eefd3c83248d8501a6',0,'tournament.started','{"tournament_id":"tournament_0664150a65ee9cb09c6c5c4d19a159","name":"All-day oware arena","format":"arena","game":"oware","metadata":{},"cancel_reason":null,"players":[]}',1798891391959);
INSERT INTO "events" VALUES(2,'event_5fc015cc8ceb13141a2988bfb9f2b6','app_0664150a66696f9279cb30ba491c53',0,'match.started','{"match_id":"match_0664150a68b59bbeaed88a21ad0df7","game":"bead-match","mode":"casual","league":null,"tournament":null,"status":"active","version":1,"metadata":{},"options":{"moves":12,"target":500,"store":true},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664150a667f9597ff731017aaecdd"},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798891391993);
INSERT INTO "events" VALUES(3,'event_3be9302c072c28630259cf3440f77e','app_0664150a66696f9279cb30ba491c53',0,'match.started','{"match_id":"match_0664150a68d9d7d11e0b4743a87627","game":"trivia","mode":"casual","league":null,"tournament":null,"status":"active","version":1,"metadata":{},"options":{"pack":"quiz","count":1,"category":null,"difficulty":null},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664150a667f9597ff731017aaecdd"},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798891392027);
INSERT INTO "events" VALUES(4,'event_ae5cdf0561a3b03f657137e23eb385','app_0664150a66696f9279cb30ba491c53',0,'match.started','{"match_id":"match_0664150a6983263ef32216f0907157","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null},{"player_id":"player_0664150a6689ab300edf49ec40f300","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798891392044);
INSERT INTO "events" VALUES(5,'event_b22b6776cc764eb6892e1bb1073bfc','app_0664150a66696f9279cb30ba491c53',0,'ticket.cancelled','{"ticket_id":"ticket_0664150a6961f7d8cdcc3c8276c4fe","game":"chess","player_id":"player_0664150a667f9597ff731017aaecdd","cancel_reason":"withdrawn"}',1798891392044);
INSERT INTO "events" VALUES(6,'event_84e2b6ecf2089176f361302693c560','app_0664150a66696f9279cb30ba491c53',0,'match.finished','{"match_id":"match_0664150a6983263ef32216f0907157","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null},{"player_id":"player_0664150a6689ab300edf49ec40f300","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798891392048);
INSERT INTO "events" VALUES(7,'event_e30b571dcc26ba502c84e7045f088b','app_0664150a66696f9279cb30ba491c53',0,'match.started','{"match_id":"match_0664150a69a7b374544aa5e833c4b5","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null},{"player_id":"player_0664150a6689ab300edf49ec40f300","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798891392053);
INSERT INTO "events" VALUES(8,'event_686a0967d63fbd581b4273db78ba3e','app_0664150a66696f9279cb30ba491c53',0,'match.finished','{"match_id":"match_0664150a69a7b374544aa5e833c4b5","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null},{"player_id":"player_0664150a6689ab300edf49ec40f300","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798891392060);
INSERT INTO "events" VALUES(9,'event_674e97a7a43d654687c2a83d0a6ed0','app_0664150a66696f9279cb30ba491c53',0,'match.started','{"match_id":"match_0664150a69d179b357d146f8afb735","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null},{"player_id":"player_0664150a669071b182686b46730984","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798891392064);
INSERT INTO "events" VALUES(10,'event_f3062ef78f4332e4324485f743fe81','app_0664150a66696f9279cb30ba491c53',0,'match.finished','{"match_id":"match_0664150a69d179b357d146f8afb735","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null},{"player_id":"player_0664150a669071b182686b46730984","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798891392066);
INSERT INTO "events" VALUES(11,'event_65fef6c8f143239ea3d4fcb7f59d5d','app_0664150a66696f9279cb30ba491c53',0,'match.started','{"match_id":"match_0664150a69eaaa2a8a2ba1713b051e","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null},{"player_id":"player_0664150a6695cf7f6e11f249e6bc26","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798891392069);
INSERT INTO "events" VALUES(12,'event_aa836ea35f7eded3e17477fc3e6dd5','app_0664150a66696f9279cb30ba491c53',0,'match.finished','{"match_id":"match_0664150a69eaaa2a8a2ba1713b051e","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null},{"player_id":"player_0664150a6695cf7f6e11f249e6bc26","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798891392072);
INSERT INTO "events" VALUES(13,'event_e26a5974a02090e70c18b180850685','app_0664150a66696f9279cb30ba491c53',0,'match.voided','{"match_id":"match_0664150a69a7b374544aa5e833c4b5","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":3,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null},{"player_id":"player_0664150a6689ab300edf49ec40f300","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":"A test"}',1798891392073);
INSERT INTO "events" VALUES(14,'event_ca292bfa9ba4e5ee1775389eb67068','app_0664150a66696f9279cb30ba491c53',0,'rating.changed','{"match_id":"match_0664150a6983263ef32216f0907157","metadata":{},"league":"cup","player_id":"player_0664150a667f9597ff731017aaecdd","before":1500,"after":1605,"sequence":1798891392096000}',1798891392130);
INSERT INTO "events" VALUES(15,'event_e0cb95a782d4dfc9b61e6bc253afc5','app_0664150a66696f9279cb30ba491c53',0,'rating.changed','{"match_id":"match_0664150a6983263ef32216f0907157","metadata":{},"league":"cup","player_id":"player_0664150a6689ab300edf49ec40f300","before":1500,"after":1395,"sequence":1798891392096000}',1798891392130);
INSERT INTO "events" VALUES(16,'event_2088ecfc9f0d7c567494f718ab84a5','app_0664150a66696f9279cb30ba491c53',0,'rating.changed','{"match_id":"match_0664150a69a7b374544aa5e833c4b5","metadata":{},"league":"cup","player_id":"player_0664150a667f9597ff731017aaecdd","before":1605,"after":1686,"sequence":1798891392110000}',1798891392135);
INSERT INTO "events" VALUES(17,'event_7db319cf015257495fceb5b32623a3','app_0664150a66696f9279cb30ba491c53',0,'rating.changed','{"match_id":"match_0664150a69a7b374544aa5e833c4b5","metadata":{},"league":"cup","player_id":"player_0664150a6689ab300edf49ec40f300","before":1395,"after":1314,"sequence":1798891392110000}',1798891392135);
INSERT INTO "events" VALUES(18,'event_9c62dc3d97e249c13fe048b6f5a633','app_0664150a66696f9279cb30ba491c53',0,'rating.changed','{"match_id":"match_0664150a69d179b357d146f8afb735","metadata":{},"league":"cup","player_id":"player_0664150a667f9597ff731017aaecdd","before":1686,"after":1764,"sequence":1798891392110001}',1798891392135);
INSERT INTO "events" VALUES(19,'event_c6610d08fa520bda7a076744a84da9','app_0664150a66696f9279cb30ba491c53',0,'rating.changed','{"match_id":"match_0664150a69d179b357d146f8afb735","metadata":{},"league":"cup","player_id":"player_0664150a669071b182686b46730984","before":1500,"after":1411,"sequence":1798891392110001}',1798891392135);
INSERT INTO "events" VALUES(20,'event_551e6817d14f58649c0c4e98c19bbd','app_0664150a66696f9279cb30ba491c53',0,'rating.changed','{"match_id":"match_0664150a69eaaa2a8a2ba1713b051e","metadata":{},"league":"cup","player_id":"player_0664150a667f9597ff731017aaecdd","before":1764,"after":1832,"sequence":1798891392110002}',1798891392135);
INSERT INTO "events" VALUES(21,'event_fdaf6ce48ad15a0fc6009408b58c6e','app_0664150a66696f9279cb30ba491c53',0,'rating.changed','{"match_id":"match_0664150a69eaaa2a8a2ba1713b051e","metadata":{},"league":"cup","player_id":"player_0664150a6695cf7f6e11f249e6bc26","before":1500,"after":1419,"sequence":1798891392110002}',1798891392135);
INSERT INTO "events" VALUES(22,'event_3d1d21aae1fd368e580b4be1a2c13c','app_0664150a66696f9279cb30ba491c53',0,'rating.changed','{"match_id":"match_0664150a69a7b374544aa5e833c4b5","metadata":{},"league":"cup","player_id":"player_0664150a667f9597ff731017aaecdd","before":1832,"after":1751,"sequence":1798891392115000}',1798891392135);
INSERT INTO "events" VALUES(23,'event_72aba83621d920fc9f64e1b73117e2','app_0664150a66696f9279cb30ba491c53',0,'rating.changed','{"match_id":"match_0664150a69a7b374544aa5e833c4b5","metadata":{},"league":"cup","player_id":"player_0664150a6689ab300edf49ec40f300","before":1314,"after":1395,"sequence":1798891392115000}',1798891392135);
INSERT INTO "events" VALUES(24,'event_1806b9c9fec0d9c27c34c023128c6b','app_0664150a66696f9279cb30ba491c53',0,'match.started','{"match_id":"match_0664150a6bef595613dc84f0f8df26","game":"sudoku","mode":"ranked","league":"today","tournament":null,"status":"active","version":1,"metadata":{},"options":{"difficulty":"medium","max_clears":2000},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664150a6689ab300edf49ec40f300"},"seats":[{"player_id":"player_0664150a6689ab300edf49ec40f300","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798891392209);
INSERT INTO "events" VALUES(25,'event_aeb50d5033056bda7212ab2ab72afd','app_0664150a66696f9279cb30ba491c53',0,'match.finished','{"match_id":"match_0664150a6bef595613dc84f0f8df26","game":"sudoku","mode":"ranked","league":"today","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"difficulty":"medium","max_clears":2000},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664150a6689ab300edf49ec40f300"},"seats":[{"player_id":"player_0664150a6689ab300edf49ec40f300","bot":null}],"result":{"ranks":[1],"scores":[0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798891392213);
INSERT INTO "events" VALUES(26,'event_147751bdb5425998f2ff59f4367fd7','app_0664150a66696f9279cb30ba491c53',0,'tournament.started','{"tournament_id":"tournament_0664150a6c29a7d41d3751b4807ac3","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"players":[]}',1798891392243);
INSERT INTO "events" VALUES(27,'event_369db9b2853db52fbfc4df2aada85d','app_0664150a66696f9279cb30ba491c53',0,'match.started','{"match_id":"match_0664150a6c75e77f12873b32219e27","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664150a6c29a7d41d3751b4807ac3","round":1},"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a6689ab300edf49ec40f300","bot":null},{"player_id":"player_0664150a6b6b222411ce403d326c29","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798891392251);
INSERT INTO "events" VALUES(28,'event_6210ff22729e878a9a1429a6f33a78','app_0664150a66696f9279cb30ba491c53',0,'tournament.paired','{"tournament_id":"tournament_0664150a6c29a7d41d3751b4807ac3","name":"Cup","format":"swiss","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664150a6c75e77f12873b32219e27","players":[{"player_id":"player_0664150a6689ab300edf49ec40f300"},{"player_id":"player_0664150a6b6b222411ce403d326c29"}]}',1798891392252);
INSERT INTO "events" VALUES(29,'event_42a6cb1efec68d2426a90752960684','app_0664150a66696f9279cb30ba491c53',0,'match.finished','{"match_id":"match_0664150a6c75e77f12873b32219e27","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664150a6c29a7d41d3751b4807ac3","round":1},"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a6689ab300edf49ec40f300","bot":null},{"player_id":"player_0664150a6b6b222411ce403d326c29","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798891392298);
INSERT INTO "events" VALUES(30,'event_0463a0507ee8ed76265d408c1c3d1c','app_0664150a66696f9279cb30ba491c53',0,'tournament.finished','{"tournament_id":"tournament_0664150a6c29a7d41d3751b4807ac3","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"players":[{"player_id":"player_0664150a6689ab300edf49ec40f300","rank":1,"prizes":{"coins":5}},{"player_id":"player_0664150a6b6b222411ce403d326c29","rank":2,"prizes":{}}]}',1798891392319);
INSERT INTO "events" VALUES(31,'event_5e5649fa8c02e4368c9bff42a2d4aa','app_0664150a66696f9279cb30ba491c53',0,'tournament.started','{"tournament_id":"tournament_0664150a6e63773ea6ee564e8fe343","name":"Cup","format":"knockout","game":"oware","metadata":{},"cancel_reason":null,"players":[]}',1798891392387);
INSERT INTO "events" VALUES(32,'event_82cec34237c713771357bead39bc03','app_0664150a66696f9279cb30ba491c53',0,'match.started','{"match_id":"match_0664150a6e98682984645e21aaee57","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664150a6e63773ea6ee564e8fe343","round":1},"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a6689ab300edf49ec40f300","bot":null},{"player_id":"player_0664150a6b6b222411ce403d326c29","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798891392392);
INSERT INTO "events" VALUES(33,'event_189dea6cb677d4c7127152267560bd','app_0664150a66696f9279cb30ba491c53',0,'tournament.paired','{"tournament_id":"tournament_0664150a6e63773ea6ee564e8fe343","name":"Cup","format":"knockout","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664150a6e98682984645e21aaee57","players":[{"player_id":"player_0664150a6689ab300edf49ec40f300"},{"player_id":"player_0664150a6b6b222411ce403d326c29"}]}',1798891392393);
INSERT INTO "events" VALUES(34,'event_45f94e4c5c2cfaf98aebafe63d80f1','app_0664150a66696f9279cb30ba491c53',0,'match.started','{"match_id":"match_0664150a6ff3a3cbd85336a9c476db","game":"tic-tac-toe","mode":"ranked","league":"tic-tac-toe","tournament":null,"status":"active","version":1,"metadata":{},"options":{},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664150a667f9597ff731017aaecdd","bot":null},{"player_id":"player_0664150a6689ab300edf49ec40f300","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798891392465);
CREATE TABLE feeds (
	app_id TEXT NOT NULL, 
	last_position BIGINT NOT NULL, 
	PRIMARY KEY (app_id)
);
CREATE TABLE friendships (
	player_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	PRIMARY KEY (player_id, other_id)
);
INSERT INTO "friendships" VALUES('player_0664150a667f9597ff731017aaecdd','player_0664150a6689ab300edf49ec40f300','friend',1798891392175);
INSERT INTO "friendships" VALUES('player_0664150a6689ab300edf49ec40f300','player_0664150a667f9597ff731017aaecdd','friend',1798891392175);
CREATE TABLE gateways (
	id TEXT NOT NULL, 
	alive_at BIGINT NOT NULL, 
	writes BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE inventories (
	player_id TEXT NOT NULL, 
	item TEXT NOT NULL, 
	quantity BIGINT NOT NULL, 
	PRIMARY KEY (player_id, item), 
	CONSTRAINT never_below_zero CHECK (quantity >= 0)
);
INSERT INTO "inventories" VALUES('player_0664150a667f9597ff731017aaecdd','coins',4);
INSERT INTO "inventories" VALUES('player_0664150a667f9597ff731017aaecdd','bomb',1);
INSERT INTO "inventories" VALUES('player_0664150a667f9597ff731017aaecdd','gold-board',1);
INSERT INTO "inventories" VALUES('player_0664150a6689ab300edf49ec40f300','coins',5);
CREATE TABLE invitations (
	match_id TEXT NOT NULL, 
	invitee_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (match_id, invitee_id)
);
CREATE TABLE items (
	app_id TEXT NOT NULL, 
	item TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (app_id, item)
);
INSERT INTO "items" VALUES('app_0664150a66696f9279cb30ba491c53','gold-board','Gold board');
CREATE TABLE keys (
	hash TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	secret BOOLEAN NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "keys" VALUES('9a233701e819120b63500fb116d8e744190e3e85570a2c5e03c77d60099480aa','app_0664150a6599eefd3c83248d8501a6',0,9007199254740992);
INSERT INTO "keys" VALUES('cd47b076e2c2c81420ea73c7c5b88a9d521cc073068efb65c6f35c803f98fe66','app_0664150a6599eefd3c83248d8501a6',1,9007199254740992);
INSERT INTO "keys" VALUES('31ef7b62b37f205fd329883a5efa16943c28aa9546f88301cdcf345fd08bdaf6','app_0664150a66696f9279cb30ba491c53',0,9007199254740992);
INSERT INTO "keys" VALUES('db46998401bfc22f981ad3a920c5f6c3412b71ad41576a43a200105bb3ea4fcb','app_0664150a66696f9279cb30ba491c53',1,9007199254740992);
CREATE TABLE leagues (
	app_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	terms TEXT NOT NULL, 
	PRIMARY KEY (app_id, id)
);
INSERT INTO "leagues" VALUES('app_0664150a6599eefd3c83248d8501a6','daily-solitaire','{"id":"daily-solitaire","game":"solitaire","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664150a6599eefd3c83248d8501a6','daily-bead-match','{"id":"daily-bead-match","game":"bead-match","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664150a6599eefd3c83248d8501a6','daily-bubble-shooter','{"id":"daily-bubble-shooter","game":"bubble-shooter","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664150a6599eefd3c83248d8501a6','daily-sudoku','{"id":"daily-sudoku","game":"sudoku","seats":1,"options":{},"clock":{"per_move_s":1800},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664150a6599eefd3c83248d8501a6','daily-2048','{"id":"daily-2048","game":"2048","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664150a6599eefd3c83248d8501a6','daily-snake','{"id":"daily-snake","game":"snake","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664150a6599eefd3c83248d8501a6','daily-blocks','{"id":"daily-blocks","game":"blocks","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664150a6599eefd3c83248d8501a6','daily-word-rack','{"id":"daily-word-rack","game":"word-rack","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664150a6599eefd3c83248d8501a6','daily-trivia','{"id":"daily-trivia","game":"trivia","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664150a6599eefd3c83248d8501a6','daily-golf','{"id":"daily-golf","game":"golf","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664150a66696f9279cb30ba491c53','cup','{"id":"cup","game":"oware","seats":2,"options":{},"clock":{"per_move_s":60},"metric":"rating","timezone":"Africa/Lagos","challenges":false,"daily":false,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664150a66696f9279cb30ba491c53','today','{"id":"today","game":"sudoku","seats":1,"options":{},"clock":{"per_move_s":1800},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
CREATE TABLE ledger (
	player_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	item TEXT NOT NULL, 
	change BIGINT NOT NULL, 
	balance BIGINT NOT NULL, 
	reason TEXT NOT NULL, 
	match_id TEXT, 
	at BIGINT NOT NULL, actor TEXT, note TEXT, reference TEXT, 
	PRIMARY KEY (player_id, id)
);
INSERT INTO "ledger" VALUES('player_0664150a667f9597ff731017aaecdd','entry_0664150a68a613574010a2ea0fdeb4','coins',10,10,'grant',NULL,1798891391985,'{"kind":"key","id":"secret","name":"secret key"}',NULL,NULL);
INSERT INTO "ledger" VALUES('player_0664150a667f9597ff731017aaecdd','entry_0664150a68b1309e7b9ed48edda07f','coins',-6,4,'purchase',NULL,1798891391988,'{"kind":"player","id":"player_0664150a667f9597ff731017aaecdd","name":null}',NULL,NULL);
INSERT INTO "ledger" VALUES('player_0664150a667f9597ff731017aaecdd','entry_0664150a68b14968b6e3c1d8db1c83','bomb',2,2,'purchase',NULL,1798891391988,'{"kind":"player","id":"player_0664150a667f9597ff731017aaecdd","name":null}',NULL,NULL);
INSERT INTO "ledger" VALUES('player_0664150a667f9597ff731017aaecdd','entry_0664150a68d4ff4568ea4478a599d6','bomb',-1,1,'move','match_0664150a68b59bbeaed88a21ad0df7',1798891391997,'{"kind":"player","id":"player_0664150a667f9597ff731017aaecdd","name":null}',NULL,NULL);
INSERT INTO "ledger" VALUES('player_0664150a667f9597ff731017aaecdd','entry_0664150a6bd446b0558a7cb70395b2','gold-board',1,1,'grant',NULL,1798891392193,'{"kind":"key","id":"secret","name":"secret key"}',NULL,'order-1');
INSERT INTO "ledger" VALUES('player_0664150a6689ab300edf49ec40f300','entry_0664150a6dc3ea1463b8cf9f56f464','coins',5,5,'prize',NULL,1798891392320,'{"kind":"platform","id":"platform","name":"Parlour"}','Cup','tournament_0664150a6c29a7d41d3751b4807ac3');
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
	terms TEXT NOT NULL, unattended BOOLEAN DEFAULT 0 NOT NULL, tournament TEXT, first_step INTEGER DEFAULT '1' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('match_0664150a68b59bbeaed88a21ad0df7','app_0664150a66696f9279cb30ba491c53','bead-match',NULL,'active',2,1,1801487520000,NULL,1798891391990,'{"game":"bead-match","rules_version":1,"seed":"b0884f8dc4eeee79795c7051fbb9bf2a29e2df2d0ba0fb68528cbcb37ae4982b","options":{"moves":12,"target":500,"store":true},"origin":"player","created_at":1798891391990,"metadata":{},"creator":"player_0664150a667f9597ff731017aaecdd"}',0,NULL,1);
INSERT INTO "matches" VALUES('match_0664150a68d9d7d11e0b4743a87627','app_0664150a66696f9279cb30ba491c53','trivia',NULL,'active',1,1,1801487520000,NULL,1798891392026,'{"game":"trivia","rules_version":1,"seed":"7226eecaa218918ddaed84a2630e04793f024c5cd5bce3ec7c21eef38bb2bac9","options":{"pack":"quiz","count":1,"category":null,"difficulty":null},"origin":"player","created_at":1798891392026,"pack_hash":"82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646","metadata":{},"creator":"player_0664150a667f9597ff731017aaecdd"}',0,NULL,1);
INSERT INTO "matches" VALUES('match_0664150a6983263ef32216f0907157','app_0664150a66696f9279cb30ba491c53','oware','cup','finished',2,0,NULL,NULL,1798891392042,'{"game":"oware","rules_version":1,"seed":"ef9a237391cda1846e716f86da90e20ca620b3d3d57fc1d73acb7ab00b24a893","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798891392042,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}',0,NULL,2);
INSERT INTO "matches" VALUES('match_0664150a69a7b374544aa5e833c4b5','app_0664150a66696f9279cb30ba491c53','oware','cup','finished',3,0,NULL,NULL,1798891392051,'{"game":"oware","rules_version":1,"seed":"cff5bc25380818d574d39cc8840b96480ab81f190ee00dc62accbafa02c29d75","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798891392051,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}',0,NULL,3);
INSERT INTO "matches" VALUES('match_0664150a69d179b357d146f8afb735','app_0664150a66696f9279cb30ba491c53','oware','cup','finished',2,0,NULL,NULL,1798891392063,'{"game":"oware","rules_version":1,"seed":"60b793fda24eacdf03162b725201f97932c33bbef390b208836519c74b6c5840","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798891392063,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}',0,NULL,2);
INSERT INTO "matches" VALUES('match_0664150a69eaaa2a8a2ba1713b051e','app_0664150a66696f9279cb30ba491c53','oware','cup','finished',2,0,NULL,NULL,1798891392068,'{"game":"oware","rules_version":1,"seed":"5a51470fbeae79c159acd191b8c65c46c2f10356d57d5d1d4c6385e8739073c3","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798891392068,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}',0,NULL,2);
INSERT INTO "matches" VALUES('match_0664150a6b70d25a59242959c67579','app_0664150a66696f9279cb30ba491c53','whot',NULL,'waiting',1,0,1799521920000,'ZDM2TW',1798891392170,'{"game":"whot","rules_version":1,"seed":"e0247a4b2970c547dafe5c1c8083ecef3271c4ef255784889044b43bff701db5","options":{"hand_size":5,"reshuffles":20,"defend":false,"pass_on":false},"origin":"player","created_at":1798891392170,"metadata":{},"join_code":"ZDM2TW","creator":"player_0664150a6b6b222411ce403d326c29"}',0,NULL,1);
INSERT INTO "matches" VALUES('match_0664150a6bef595613dc84f0f8df26','app_0664150a66696f9279cb30ba491c53','sudoku','today','finished',2,0,NULL,NULL,1798891392208,'{"game":"sudoku","rules_version":1,"seed":"","options":{"difficulty":"medium","max_clears":2000},"origin":"player","created_at":1798891392208,"clock":{"per_move_s":1800.0},"ranking":{"league":"today","metric":"best","timezone":"UTC","listed_reasons":["solved"],"penalty_s":6,"penalty_floor":1,"daily":true},"metadata":{},"creator":"player_0664150a6689ab300edf49ec40f300","shared":{"id":"app_0664150a66696f9279cb30ba491c53/today/2027-01-02","seed":"670b43fd3d4dfc9092e5168eb30d1694a274dd194821659ac1727f4efc62812c","closes_at":1798934400000}}',0,NULL,2);
INSERT INTO "matches" VALUES('match_0664150a6c75e77f12873b32219e27','app_0664150a66696f9279cb30ba491c53','oware',NULL,'finished',2,0,NULL,NULL,1798891392248,'{"game":"oware","rules_version":1,"seed":"1cd8d2a2eadda33bfad6596cce65cdb3710ecf7c392b13c36159b0e77af4e2a6","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798891392248,"clock":{"per_move_s":60.0},"spectators":true,"metadata":{},"tournament":{"id":"tournament_0664150a6c29a7d41d3751b4807ac3","round":1,"table":1,"show_up_s":60}}',0,'tournament_0664150a6c29a7d41d3751b4807ac3',2);
INSERT INTO "matches" VALUES('match_0664150a6e98682984645e21aaee57','app_0664150a66696f9279cb30ba491c53','oware',NULL,'active',1,1,1798891452392,NULL,1798891392392,'{"game":"oware","rules_version":1,"seed":"71e469e726909ae8ca6f84b61143867e759e92bbc3876fac69e8ee39acea2431","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798891392392,"clock":{"per_move_s":60.0},"spectators":true,"metadata":{},"tournament":{"id":"tournament_0664150a6e63773ea6ee564e8fe343","round":1,"table":1,"show_up_s":60}}',0,'tournament_0664150a6e63773ea6ee564e8fe343',1);
INSERT INTO "matches" VALUES('match_0664150a6ff3a3cbd85336a9c476db','app_0664150a66696f9279cb30ba491c53','tic-tac-toe','tic-tac-toe','active',3,2,1798891452467,NULL,1798891392465,'{"game":"tic-tac-toe","rules_version":1,"seed":"34cdd26bcb281403307be74f00b9c8e42bfa74cf18836f60e88f29ee1a17a4ea","options":{},"origin":"app","created_at":1798891392465,"clock":{"per_move_s":60},"ranking":{"league":"tic-tac-toe","metric":"rating","timezone":"UTC"},"metadata":{}}',0,NULL,1);
CREATE TABLE members (
	id TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	email TEXT NOT NULL, 
	role TEXT NOT NULL, 
	joined BOOLEAN NOT NULL, 
	link_hash TEXT, 
	link_expires_at BIGINT, 
	link_resets BOOLEAN NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "members" VALUES('staff_0664150a661f2a3f9759220c235ff0','app_0664150a6599eefd3c83248d8501a6','admin@localhost','admin',0,'ce232388558cd3936ed3d217260f662cf797ab73505b4b5fd6a6dd7f99cb7d73',1799150591819,1,1798891391819);
INSERT INTO "members" VALUES('staff_0664150a6f7f268b4097b12be038c8','app_0664150a66696f9279cb30ba491c53','viewer-9ae1db8e@example.org','viewer',1,NULL,1799150592433,0,1798891392433);
CREATE TABLE move_keys (
	match_at BIGINT NOT NULL, 
	"key" BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, 
	body INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	PRIMARY KEY (match_at, "key")
)
 WITHOUT ROWID

;
CREATE TABLE named_keys (
	id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	scopes TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "named_keys" VALUES('key_0664150a6f721dbff9db3d7d1265e5','fbeb1b24aebea84b0327ac5886e597b8d2ff94f6ac2b0e411ec50122815fbca0','app_0664150a66696f9279cb30ba491c53','read','read',1798891392431);
CREATE TABLE news (
	player_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	data TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, id)
);
INSERT INTO "news" VALUES('player_0664150a6689ab300edf49ec40f300','event_147751bdb5425998f2ff59f4367fd7','tournament.started','{"tournament_id":"tournament_0664150a6c29a7d41d3751b4807ac3","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null}',1798891392243);
INSERT INTO "news" VALUES('player_0664150a6b6b222411ce403d326c29','event_147751bdb5425998f2ff59f4367fd7','tournament.started','{"tournament_id":"tournament_0664150a6c29a7d41d3751b4807ac3","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null}',1798891392243);
INSERT INTO "news" VALUES('player_0664150a6689ab300edf49ec40f300','event_6210ff22729e878a9a1429a6f33a78','tournament.paired','{"tournament_id":"tournament_0664150a6c29a7d41d3751b4807ac3","name":"Cup","format":"swiss","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664150a6c75e77f12873b32219e27"}',1798891392252);
INSERT INTO "news" VALUES('player_0664150a6b6b222411ce403d326c29','event_6210ff22729e878a9a1429a6f33a78','tournament.paired','{"tournament_id":"tournament_0664150a6c29a7d41d3751b4807ac3","name":"Cup","format":"swiss","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664150a6c75e77f12873b32219e27"}',1798891392252);
INSERT INTO "news" VALUES('player_0664150a6689ab300edf49ec40f300','event_0463a0507ee8ed76265d408c1c3d1c','tournament.finished','{"tournament_id":"tournament_0664150a6c29a7d41d3751b4807ac3","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"rank":1,"prizes":{"coins":5}}',1798891392319);
INSERT INTO "news" VALUES('player_0664150a6b6b222411ce403d326c29','event_0463a0507ee8ed76265d408c1c3d1c','tournament.finished','{"tournament_id":"tournament_0664150a6c29a7d41d3751b4807ac3","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"rank":2,"prizes":{}}',1798891392319);
INSERT INTO "news" VALUES('player_0664150a6689ab300edf49ec40f300','event_5e5649fa8c02e4368c9bff42a2d4aa','tournament.started','{"tournament_id":"tournament_0664150a6e63773ea6ee564e8fe343","name":"Cup","format":"knockout","game":"oware","metadata":{},"cancel_reason":null}',1798891392387);
INSERT INTO "news" VALUES('player_0664150a6b6b222411ce403d326c29','event_5e5649fa8c02e4368c9bff42a2d4aa','tournament.started','{"tournament_id":"tournament_0664150a6e63773ea6ee564e8fe343","name":"Cup","format":"knockout","game":"oware","metadata":{},"cancel_reason":null}',1798891392387);
INSERT INTO "news" VALUES('player_0664150a6689ab300edf49ec40f300','event_189dea6cb677d4c7127152267560bd','tournament.paired','{"tournament_id":"tournament_0664150a6e63773ea6ee564e8fe343","name":"Cup","format":"knockout","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664150a6e98682984645e21aaee57"}',1798891392393);
INSERT INTO "news" VALUES('player_0664150a6b6b222411ce403d326c29','event_189dea6cb677d4c7127152267560bd','tournament.paired','{"tournament_id":"tournament_0664150a6e63773ea6ee564e8fe343","name":"Cup","format":"knockout","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664150a6e98682984645e21aaee57"}',1798891392393);
CREATE TABLE notices (
	player_id TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, match_id)
);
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
INSERT INTO "packs" VALUES('app_0664150a66696f9279cb30ba491c53','quiz','82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646',0,1798891391975);
CREATE TABLE players (
	id TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	identity TEXT, 
	name TEXT NOT NULL, 
	banned BOOLEAN NOT NULL, 
	erased BOOLEAN NOT NULL, 
	sequence BIGINT NOT NULL, 
	tickets_version BIGINT NOT NULL, 
	created_at BIGINT NOT NULL, name_key BLOB, language TEXT, metadata TEXT, generation INTEGER DEFAULT '0' NOT NULL, emotes_muted BOOLEAN DEFAULT 0 NOT NULL, name_locked BOOLEAN DEFAULT 0 NOT NULL, ban_reason TEXT, banned_until BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('player_0664150a667f9597ff731017aaecdd','app_0664150a66696f9279cb30ba491c53','x:user-ce3b75ef54de','Player 0',0,0,0,2,1798891391844,X'706C617965722030',NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "players" VALUES('player_0664150a6689ab300edf49ec40f300','app_0664150a66696f9279cb30ba491c53','x:user-291bb8d33dda','Player 1',0,0,0,5,1798891391846,X'706C617965722031',NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "players" VALUES('player_0664150a669071b182686b46730984','app_0664150a66696f9279cb30ba491c53','x:user-02c96240e787','Player 2',1,0,1,0,1798891391848,X'706C617965722032',NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "players" VALUES('player_0664150a6695cf7f6e11f249e6bc26','app_0664150a66696f9279cb30ba491c53',NULL,'Former player',0,1,2,0,1798891391849,X'',NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "players" VALUES('player_0664150a6b6b222411ce403d326c29','app_0664150a66696f9279cb30ba491c53','d:2b5557e7900382b359dba2b04fea91ab069308f610883e42144c7e70d115e519','Guest 6801',0,0,0,5,1798891392166,X'67756573742036383031',NULL,NULL,0,0,0,NULL,NULL);
CREATE TABLE presence (
	player_id TEXT NOT NULL, 
	gateway_id TEXT NOT NULL, 
	PRIMARY KEY (player_id, gateway_id)
);
CREATE TABLE prices (
	app_id TEXT NOT NULL, 
	item TEXT NOT NULL, 
	price BIGINT NOT NULL, 
	PRIMARY KEY (app_id, item)
);
INSERT INTO "prices" VALUES('app_0664150a6599eefd3c83248d8501a6','bomb',20);
INSERT INTO "prices" VALUES('app_0664150a6599eefd3c83248d8501a6','colour_clear',30);
INSERT INTO "prices" VALUES('app_0664150a6599eefd3c83248d8501a6','continue',40);
INSERT INTO "prices" VALUES('app_0664150a6599eefd3c83248d8501a6','extra_moves',25);
INSERT INTO "prices" VALUES('app_0664150a6599eefd3c83248d8501a6','shuffle',10);
INSERT INTO "prices" VALUES('app_0664150a66696f9279cb30ba491c53','bomb',3);
INSERT INTO "prices" VALUES('app_0664150a66696f9279cb30ba491c53','gold-board',1);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	revision BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798891395808,0);
CREATE TABLE receipts (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	status INTEGER NOT NULL, 
	body BLOB NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "receipts" VALUES('8e8f15f96f0a806fd3f72fe8a62a1e14a42fdb7c','player_0664150a667f9597ff731017aaecdd','6cfa2b45cef5d7419ea63e5e44d2d853e8955a84',201,X'7B226974656D73223A7B22636F696E73223A31307D7D',1798891391985);
INSERT INTO "receipts" VALUES('bc135961313000a0c0457f80ef53d4db9f4428e4','','44136fa355b3678a1146ad16f7e8649e94fb4fc2',200,X'2222',1798891392251);
INSERT INTO "receipts" VALUES('ed2829dff34ce48b67c1c5115c5ed91b8c15b5cf','','44136fa355b3678a1146ad16f7e8649e94fb4fc2',200,X'2222',1798891392392);
CREATE TABLE reports (
	id TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	reporter_id TEXT, 
	match_id TEXT, 
	source TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	evidence TEXT NOT NULL, 
	status TEXT NOT NULL, 
	note TEXT, 
	open_as TEXT, 
	created_at BIGINT NOT NULL, 
	closed_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "reports" VALUES('report_0664150a6bae8c6d38b7ea7d3e51dc','app_0664150a66696f9279cb30ba491c53','player_0664150a6b6b222411ce403d326c29','player_0664150a667f9597ff731017aaecdd',NULL,'player','complaint','Stalls','{"match_ids":[]}','open',NULL,'player_0664150a6b6b222411ce403d326c29 player complaint player_0664150a667f9597ff731017aaecdd',1798891392183,NULL);
CREATE TABLE reviews (
	match_id TEXT NOT NULL, 
	PRIMARY KEY (match_id)
);
CREATE TABLE runs (
	player_id TEXT NOT NULL, 
	seed_id TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, seed_id)
);
INSERT INTO "runs" VALUES('player_0664150a6689ab300edf49ec40f300','app_0664150a66696f9279cb30ba491c53/today/2027-01-02','match_0664150a6bef595613dc84f0f8df26',1798891392208);
CREATE TABLE seats (
	player_id TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	joined BOOLEAN NOT NULL, 
	version INTEGER NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, match_id)
);
INSERT INTO "seats" VALUES('player_0664150a667f9597ff731017aaecdd','match_0664150a68b59bbeaed88a21ad0df7',0,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_0664150a667f9597ff731017aaecdd','match_0664150a68d9d7d11e0b4743a87627',0,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_0664150a667f9597ff731017aaecdd','match_0664150a6983263ef32216f0907157',0,1,1,1798891392045);
INSERT INTO "seats" VALUES('player_0664150a6689ab300edf49ec40f300','match_0664150a6983263ef32216f0907157',1,1,1,1798891392045);
INSERT INTO "seats" VALUES('player_0664150a667f9597ff731017aaecdd','match_0664150a69a7b374544aa5e833c4b5',0,1,1,1798891392073);
INSERT INTO "seats" VALUES('player_0664150a6689ab300edf49ec40f300','match_0664150a69a7b374544aa5e833c4b5',1,1,1,1798891392073);
INSERT INTO "seats" VALUES('player_0664150a667f9597ff731017aaecdd','match_0664150a69d179b357d146f8afb735',0,1,1,1798891392065);
INSERT INTO "seats" VALUES('player_0664150a669071b182686b46730984','match_0664150a69d179b357d146f8afb735',1,1,1,1798891392065);
INSERT INTO "seats" VALUES('player_0664150a667f9597ff731017aaecdd','match_0664150a69eaaa2a8a2ba1713b051e',0,1,1,1798891392070);
INSERT INTO "seats" VALUES('player_0664150a6695cf7f6e11f249e6bc26','match_0664150a69eaaa2a8a2ba1713b051e',1,1,1,1798891392070);
INSERT INTO "seats" VALUES('player_0664150a6b6b222411ce403d326c29','match_0664150a6b70d25a59242959c67579',0,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_0664150a6689ab300edf49ec40f300','match_0664150a6bef595613dc84f0f8df26',0,1,1,1798891392211);
INSERT INTO "seats" VALUES('player_0664150a6689ab300edf49ec40f300','match_0664150a6c75e77f12873b32219e27',0,1,1,1798891392296);
INSERT INTO "seats" VALUES('player_0664150a6b6b222411ce403d326c29','match_0664150a6c75e77f12873b32219e27',1,1,1,1798891392296);
INSERT INTO "seats" VALUES('player_0664150a6689ab300edf49ec40f300','match_0664150a6e98682984645e21aaee57',0,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_0664150a6b6b222411ce403d326c29','match_0664150a6e98682984645e21aaee57',1,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_0664150a667f9597ff731017aaecdd','match_0664150a6ff3a3cbd85336a9c476db',0,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_0664150a6689ab300edf49ec40f300','match_0664150a6ff3a3cbd85336a9c476db',1,1,1,9007199254740992);
CREATE TABLE shared_seeds (
	id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	deal BLOB NOT NULL, 
	closes_at BIGINT NOT NULL, 
	released_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "shared_seeds" VALUES('app_0664150a66696f9279cb30ba491c53/today/2027-01-02','app_0664150a66696f9279cb30ba491c53/today',X'0A067375646F6B7510011A297B22646966666963756C7479223A226D656469756D222C226D61785F636C65617273223A323030307D2220670B43FD3D4DFC9092E5168EB30D1694A274DD194821659AC1727F4EFC62812C28013001',1798934400000,NULL);
CREATE TABLE staff_accounts (
	email TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	totp_secret TEXT, 
	totp_step BIGINT NOT NULL, 
	PRIMARY KEY (email)
);
INSERT INTO "staff_accounts" VALUES('viewer-9ae1db8e@example.org','$argon2id$v=19$m=19456,t=2,p=1$rL6ORAzUQtVNAbuF0puJrg$p5uAAg/m7bvJe4kW9TkbrM45lSoqQBjW7QXgs2fqiX8',NULL,0);
CREATE TABLE staff_guesses (
	subject TEXT NOT NULL, 
	total INTEGER NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (subject)
);
CREATE TABLE staff_sessions (
	hash TEXT NOT NULL, 
	member_id TEXT NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "staff_sessions" VALUES('bf19cf3a151f62c474108657eab17fb4a69f006f159d2c445e87dd366be5833b','staff_0664150a6f7f268b4097b12be038c8',1798934592460);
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
INSERT INTO "steps" VALUES('match_0664150a68b59bbeaed88a21ad0df7',1,1798891391990,NULL,NULL,'{"status":"active","seats":[{"player":"player_0664150a667f9597ff731017aaecdd"}],"to_act":[0],"timing":{"since":1798891391990},"phase_since":1,"moved":[0],"started_at":1798891391990}','[["{\"type\":\"started\",\"seat\":null}",[],""]]',X'01323C4E5F9AAA626561642D6D61746368010183A56D6F7665730CA6746172676574CD01F4A573746F7265C390C420B0884F8DC4EEEE79795C7051FBB9BF2A29E2DF2D0BA0FB68528CBCB37AE4982B31A0C085A5626F617264D93150594242524242424759424742424247475052595952525042525947425042425042594247424742525052475947525047A573636F726500AA6D6F7665735F6C6566740CAD626F6F73746572735F6C6566740AA6736372697074A0');
INSERT INTO "steps" VALUES('match_0664150a68b59bbeaed88a21ad0df7',2,1798891391995,0,'{"seat":0,"move":{"type":"bomb","at":"d4"},"by":"player","digest":"e2330f64e0aa2e6f","item":"bomb"}','{"status":"active","seats":[{"player":"player_0664150a667f9597ff731017aaecdd"}],"to_act":[0],"timing":{"since":1798891391995,"elapsed_ms":5},"phase_since":2,"moved":[2],"started_at":1798891391990}','[["{\"type\":\"wave\",\"seat\":0,\"combo\":1,\"cleared\":[\"c3\",\"d3\",\"e3\",\"c4\",\"d4\",\"e4\",\"c5\",\"d5\",\"e5\"],\"points\":90,\"refills\":\"BPPYRBGGG\",\"board\":[\"RGPBGPG\",\"BGPRGRP\",\"BPBYGBY\",\"RRYGRYG\",\"BGBGBYY\",\"BGYBGBB\",\"PYBBRBB\"]}",[],""],["{\"type\":\"wave\",\"seat\":0,\"combo\":2,\"cleared\":[\"e5\",\"e6\",\"e7\"],\"points\":60,\"refills\":\"BRP\",\"board\":[\"RGPBPPG\",\"BGPRRRP\",\"BPBYBBY\",\"RRYGRYG\",\"BGBGBYY\",\"BGYBGBB\",\"PYBBRBB\"]}",[],""],["{\"type\":\"wave\",\"seat\":0,\"combo\":3,\"cleared\":[\"d6\",\"e6\",\"f6\"],\"points\":90,\"refills\":\"YGG\",\"board\":[\"RGPYGGG\",\"BGPBPPP\",\"BPBYBBY\",\"RRYGRYG\",\"BGBGBYY\",\"BGYBGBB\",\"PYBBRBB\"]}",[],""],["{\"type\":\"wave\",\"seat\":0,\"combo\":4,\"cleared\":[\"e6\",\"f6\",\"g6\",\"e7\",\"f7\",\"g7\"],\"points\":240,\"refills\":\"YYBRYG\",\"board\":[\"RGPYYRG\",\"BGPBYBY\",\"BPBYBBY\",\"RRYGRYG\",\"BGBGBYY\",\"BGYBGBB\",\"PYBBRBB\"]}",[],""]]',X'01AE21F34D9AAA626561642D6D61746368010183A56D6F7665730CA6746172676574CD01F4A573746F7265C390C420B0884F8DC4EEEE79795C7051FBB9BF2A29E2DF2D0BA0FB68528CBCB37AE4982B46A0C085A5626F617264D93150594242524242424759424742424247424742595952525947525947425042594242594247504259425952475059595247A573636F7265CD01E0AA6D6F7665735F6C6566740CAD626F6F73746572735F6C65667409A6736372697074A0');
INSERT INTO "steps" VALUES('match_0664150a68d9d7d11e0b4743a87627',1,1798891392026,NULL,NULL,'{"status":"active","seats":[{"player":"player_0664150a667f9597ff731017aaecdd"}],"to_act":[0],"timing":{"since":1798891392026},"phase_since":1,"moved":[0],"started_at":1798891392026}','[["{\"type\":\"started\",\"seat\":null}",[],""]]',X'01AF5F3E449AA6747269766961010184A47061636BA47175697AA5636F756E7401A863617465676F7279C0AA646966666963756C7479C090C4207226EECAA218918DDAED84A2630E04793F024C5CD5BCE3EC7C21EEF38BB2BAC904D94038323434303636326366306233393431366233623433653366343336363439313763393434613735346236663831353633623864623165316162376339363436C086A6636F6D696E6790A87175657374696F6E85A474657874AE576861742069732032202B20323FA76F7074696F6E7394A135A134A23232A133A6616E7377657201A863617465676F7279C0A46E6F7465C0A8616E73776572656400A673747265616B00A573636F726500A46C617374C0');
INSERT INTO "steps" VALUES('match_0664150a6983263ef32216f0907157',2,1798891392045,NULL,'{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}','{"status":"finished","seats":[{"player":"player_0664150a667f9597ff731017aaecdd"},{"player":"player_0664150a6689ab300edf49ec40f300","status":"left"}],"timing":{"since":1798891392045,"elapsed_ms":3,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798891392042,"ended_at":1798891392045,"unattended_moves":1}','[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]',X'010C4E43019AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D6974649101C420EF9A237391CDA1846E716F86DA90E20CA620B3D3D57FC1D73ACB7AB00B24A89300A083A572616E6B73920102A673636F726573920000A6726561736F6EA872657369676E656486A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_0664150a69d179b357d146f8afb735',2,1798891392065,NULL,'{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}','{"status":"finished","seats":[{"player":"player_0664150a667f9597ff731017aaecdd"},{"player":"player_0664150a669071b182686b46730984","status":"left"}],"timing":{"since":1798891392065,"elapsed_ms":2,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798891392063,"ended_at":1798891392065,"unattended_moves":1}','[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]',X'01B2517B6F9AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D6974649101C42060B793FDA24EACDF03162B725201F97932C33BBEF390B208836519C74B6C584000A083A572616E6B73920102A673636F726573920000A6726561736F6EA872657369676E656486A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_0664150a69eaaa2a8a2ba1713b051e',2,1798891392070,NULL,'{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}','{"status":"finished","seats":[{"player":"player_0664150a667f9597ff731017aaecdd"},{"player":"player_0664150a6695cf7f6e11f249e6bc26","status":"left"}],"timing":{"since":1798891392070,"elapsed_ms":2,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798891392068,"ended_at":1798891392070,"unattended_moves":1}','[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]',X'01098140269AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D6974649101C4205A51470FBEAE79C159ACD191B8C65C46C2F10356D57D5D1D4C6385E8739073C300A083A572616E6B73920102A673636F726573920000A6726561736F6EA872657369676E656486A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_0664150a69a7b374544aa5e833c4b5',3,1798891392073,NULL,NULL,'{"status":"finished","seats":[{"player":"player_0664150a667f9597ff731017aaecdd"},{"player":"player_0664150a6689ab300edf49ec40f300","status":"left"}],"timing":{"since":1798891392056,"elapsed_ms":5,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798891392051,"ended_at":1798891392056,"void_reason":"A test","unattended_moves":1}','[["{\"type\":\"voided\",\"seat\":null,\"reason\":\"A test\"}",[],""]]',X'017D12E36B9AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D6974649101C420CFF5BC25380818D574D39CC8840B96480AB81F190EE00DC62ACCBAFA02C29D7500A083A572616E6B73920102A673636F726573920000A6726561736F6EA872657369676E656486A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_0664150a6b70d25a59242959c67579',1,1798891392170,NULL,NULL,'{"status":"waiting","seats":[{"player":"player_0664150a6b6b222411ce403d326c29"},{"status":"open"}]}','[]',X'');
INSERT INTO "steps" VALUES('match_0664150a6bef595613dc84f0f8df26',2,1798891392211,NULL,'{"seat":null,"move":{"type":"leave","seat":0,"reason":"resigned"},"by":"platform"}','{"status":"finished","seats":[{"player":"player_0664150a6689ab300edf49ec40f300","status":"left"}],"timing":{"since":1798891392211,"elapsed_ms":3,"remaining_ms":[1799997]},"phase_since":2,"moved":[0],"result":{"ranks":[1],"scores":[0],"reason":"resigned"},"started_at":1798891392208,"ended_at":1798891392211,"unattended_moves":1}','[["{\"type\":\"leave\",\"seat\":0,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1],\"scores\":[0],\"reason\":\"resigned\"}}",[],""]]',X'0151AAA28E9AA67375646F6B75010182AA646966666963756C7479A66D656469756DAA6D61785F636C65617273CD07D09100C420670B43FD3D4DFC9092E5168EB30D1694A274DD194821659AC1727F4EFC62812CCCBAA083A572616E6B739101A673636F7265739100A6726561736F6EA872657369676E656482A5736865657484A6676976656E73D9512E2E34382E2E2E2E2E3633312E2E322E3837322E383731392E362E3138352E2E2E2E2E362E322E2E392E382E342E2E2E2E2E35312E2E2E393331362E2E322E2E2E322E352E2E2E31382E36322E33353439A5626F617264D9512E2E34382E2E2E2E2E3633312E2E322E3837322E383731392E362E3138352E2E2E2E2E362E322E2E392E382E342E2E2E2E2E35312E2E2E393331362E2E322E2E2E322E352E2E2E31382E36322E33353439A872656A656374656480AB636C656172735F6C656674CD07D0A8736F6C7574696F6ED951393734383336323135363331353432393837323538373139343633313835343237333936333237363931383534343639333835313732353933313634373238373432393538363331383136323733353439');
INSERT INTO "steps" VALUES('match_0664150a6c75e77f12873b32219e27',2,1798891392296,NULL,'{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}','{"status":"finished","seats":[{"player":"player_0664150a6689ab300edf49ec40f300"},{"player":"player_0664150a6b6b222411ce403d326c29","status":"left"}],"timing":{"since":1798891392296,"elapsed_ms":48,"remaining_ms":[60000,60000],"show_by":[60000,0]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798891392248,"ended_at":1798891392296,"unattended_moves":1}','[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]',X'01EFB62D079AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D6974649101C4201CD8D2A2EADDA33BFAD6596CCE65CDB3710ECF7C392B13C36159B0E77AF4E2A600A083A572616E6B73920102A673636F726573920000A6726561736F6EA872657369676E656486A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_0664150a6e98682984645e21aaee57',1,1798891392392,NULL,NULL,'{"status":"active","seats":[{"player":"player_0664150a6689ab300edf49ec40f300"},{"player":"player_0664150a6b6b222411ce403d326c29"}],"to_act":[0],"timing":{"since":1798891392392,"remaining_ms":[60000,60000],"running":[0],"show_by":[60000,0]},"phase_since":1,"moved":[0,0],"started_at":1798891392392}','[["{\"type\":\"started\",\"seat\":null}",[],""]]',X'0107066AE29AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D69746490C42071E469E726909AE8CA6F84B61143867E759E92BBC3876FAC69E8EE39ACEA243100A0C086A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_0664150a6ff3a3cbd85336a9c476db',1,1798891392465,NULL,NULL,'{"status":"active","seats":[{"player":"player_0664150a667f9597ff731017aaecdd"},{"player":"player_0664150a6689ab300edf49ec40f300"}],"to_act":[0],"timing":{"since":1798891392465,"remaining_ms":[60000,60000],"running":[0]},"phase_since":1,"moved":[0,0],"started_at":1798891392465}','[["{\"type\":\"started\",\"seat\":null}",[],""]]',X'017433B5159AAB7469632D7461632D746F6501028090C42034CDD26BCB281403307BE74F00B9C8E42BFA74CF18836F60E88F29EE1A17A4EA00A0C082A5626F61726480A47475726E00');
INSERT INTO "steps" VALUES('match_0664150a6ff3a3cbd85336a9c476db',2,1798891392467,0,'{"seat":0,"move":{"type":"place","at":"a1"},"by":"player","digest":"062da183df8eb551"}','{"status":"active","seats":[{"player":"player_0664150a667f9597ff731017aaecdd"},{"player":"player_0664150a6689ab300edf49ec40f300"}],"to_act":[1],"timing":{"since":1798891392467,"elapsed_ms":2,"remaining_ms":[60000,60000],"running":[1]},"phase_since":2,"moved":[2,0],"started_at":1798891392465}','[["{\"type\":\"place\",\"seat\":0,\"at\":\"a1\"}",[],""]]',X'01E13ED0019AAB7469632D7461632D746F6501028090C42034CDD26BCB281403307BE74F00B9C8E42BFA74CF18836F60E88F29EE1A17A4EA00A0C082A5626F61726481A2613100A47475726E01');
INSERT INTO "steps" VALUES('match_0664150a6ff3a3cbd85336a9c476db',3,1798891392470,NULL,NULL,'{"status":"active","seats":[{"player":"player_0664150a667f9597ff731017aaecdd"},{"player":"player_0664150a6689ab300edf49ec40f300"}],"to_act":[1],"timing":{"since":1798891392467,"elapsed_ms":2,"remaining_ms":[60000,60000],"running":[1]},"phase_since":2,"moved":[2,0],"draw_offer":{"seat":0,"accepted":[0]},"offered":[0],"started_at":1798891392465}','[["{\"type\":\"draw_offered\",\"seat\":0}",[],""]]',X'01E13ED0019AAB7469632D7461632D746F6501028090C42034CDD26BCB281403307BE74F00B9C8E42BFA74CF18836F60E88F29EE1A17A4EA00A0C082A5626F61726481A2613100A47475726E01');
CREATE TABLE used_references (
	app_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	player_id TEXT, 
	digest TEXT, 
	answer TEXT, 
	PRIMARY KEY (app_id, hash)
);
INSERT INTO "used_references" VALUES('app_0664150a66696f9279cb30ba491c53','4b08242598e89818f98b9cf7ec0d8ee9033be2c56e579847b0d60b6db516f746','player_0664150a667f9597ff731017aaecdd','e1828a4c118d87ab732abf45f39cc3a930ceacec29ab49299ddea6c2d8b7f4f2','{"items":{"bomb":1,"coins":4,"gold-board":1}}');
INSERT INTO "used_references" VALUES('app_0664150a66696f9279cb30ba491c53','4fd9347ce2464cd1c5b6900f960044dd448d2f44d0aec5a57e3ec65308e41977','player_0664150a6689ab300edf49ec40f300','0be839213f4a606b0b22a91d7006a589dec54c3997ba92c4127a37c1706dcca0','null');
CREATE TABLE voidings (
	id TEXT NOT NULL, 
	job TEXT NOT NULL, 
	reached TEXT NOT NULL, 
	due_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE webhooks (
	id TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	url TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	events TEXT NOT NULL, 
	created_at BIGINT NOT NULL, only_if_away BOOLEAN DEFAULT 0 NOT NULL, old_secrets TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "webhooks" VALUES('webhook_0664150a669d7ed6e558e5e1928712','app_0664150a66696f9279cb30ba491c53','http://127.0.0.1:39633/hook','whsec_nb2r2DhV/9OIJnPAGClgy40yy9fwL98vAQgiggsiuGI=','match.finished',1798891391851,0,NULL);
CREATE INDEX deliveries_by_age ON deliveries (created_at);
CREATE INDEX deliveries_due ON deliveries (webhook_id, due_at);
CREATE INDEX deliveries_log ON deliveries (webhook_id, id);
CREATE UNIQUE INDEX deliveries_once ON deliveries (webhook_id, event_id);
CREATE INDEX keys_by_app ON keys (app_id);
CREATE INDEX matches_by_app ON matches (app_id, id);
CREATE UNIQUE INDEX matches_by_code ON matches (app_id, join_code) WHERE join_code IS NOT NULL;
CREATE INDEX matches_due ON matches (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX outages_by_end ON outages (ended_at);
CREATE UNIQUE INDEX players_by_identity ON players (app_id, identity);
CREATE INDEX receipts_by_age ON receipts (created_at);
CREATE INDEX receipts_by_player ON receipts (player_id);
CREATE INDEX seats_by_end ON seats (player_id, ended_at);
CREATE INDEX webhooks_by_app ON webhooks (app_id);
CREATE INDEX outbox_due ON outbox (receiver, send_at);
CREATE INDEX matches_due_in_turn ON matches (unattended, due_at) WHERE due_at IS NOT NULL;
CREATE UNIQUE INDEX events_once ON events (id);
CREATE INDEX events_in_order ON events (app_id, position, serial);
CREATE INDEX events_by_age ON events (created_at);
CREATE INDEX audit_by_action ON audit (app_id, action, id);
CREATE INDEX audit_by_actor ON audit (app_id, actor_id, id);
CREATE INDEX audit_by_app ON audit (app_id, id);
CREATE INDEX audit_by_both ON audit (app_id, actor_id, action, id);
CREATE INDEX audit_by_player ON audit (player_id, id);
CREATE INDEX blocks_by_other ON blocks (other_id, since);
CREATE INDEX friendships_by_other ON friendships (other_id);
CREATE INDEX friendships_by_status ON friendships (player_id, status, other_id);
CREATE INDEX invitations_by_age ON invitations (at);
CREATE INDEX invitations_by_invitee ON invitations (invitee_id);
CREATE INDEX invitations_by_player ON invitations (player_id, at);
CREATE INDEX presence_by_gateway ON presence (gateway_id);
CREATE INDEX references_by_player ON used_references (player_id) WHERE player_id IS NOT NULL;
CREATE INDEX players_by_app ON players (app_id, id);
CREATE INDEX players_by_ban ON players (banned_until) WHERE banned_until IS NOT NULL;
CREATE INDEX players_by_name ON players (app_id, name_key, id);
CREATE INDEX players_unsorted ON players (id) WHERE name_key IS NULL;
CREATE INDEX news_by_age ON news (created_at);
CREATE INDEX news_in_order ON news (player_id, created_at);
CREATE INDEX runs_by_age ON runs (created_at);
CREATE INDEX runs_by_seed ON runs (seed_id, match_id);
CREATE INDEX seeds_by_owner ON shared_seeds (owner, closes_at);
CREATE INDEX seeds_withheld ON shared_seeds (closes_at) WHERE released_at IS NULL;
CREATE INDEX matches_by_tournament ON matches (tournament, id) WHERE tournament IS NOT NULL;
CREATE INDEX members_by_email ON members (email);
CREATE UNIQUE INDEX members_by_link ON members (link_hash);
CREATE UNIQUE INDEX members_once ON members (app_id, email);
CREATE INDEX named_keys_by_app ON named_keys (app_id, id);
CREATE UNIQUE INDEX named_keys_by_hash ON named_keys (hash);
CREATE INDEX reports_by_app ON reports (app_id, id);
CREATE INDEX reports_by_player ON reports (player_id, id);
CREATE INDEX reports_by_reporter ON reports (reporter_id, id);
CREATE INDEX reports_by_status ON reports (app_id, status, id);
CREATE UNIQUE INDEX reports_once ON reports (open_as) WHERE open_as IS NOT NULL;
CREATE INDEX guesses_by_age ON staff_guesses (began_at);
CREATE INDEX sessions_by_expiry ON staff_sessions (expires_at);
CREATE INDEX sessions_by_member ON staff_sessions (member_id);
CREATE INDEX matches_by_game ON matches (app_id, game, id);
CREATE INDEX matches_by_league ON matches (app_id, league, id) WHERE league IS NOT NULL;
CREATE INDEX matches_unfinished ON matches (app_id, status, id) WHERE status <> 'finished';
CREATE INDEX deliveries_undelivered ON deliveries (webhook_id, id) WHERE status <> 'delivered';
CREATE INDEX matches_to_compact ON matches (created_at, id) WHERE due_at IS NULL AND first_step < version;
COMMIT;
