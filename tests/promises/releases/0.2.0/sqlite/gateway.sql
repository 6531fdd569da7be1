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
INSERT INTO "apps" VALUES('app_0664140a37b9741b99b56debadd60a','demo','01ed6ca175d56715af34dcd846fe1be79feb637774a1f5de237b4d9b1ca444db',1,1,1,1,0,1798887093811,NULL,NULL);
INSERT INTO "apps" VALUES('app_0664140a391f6d1dce4c57b606e36f','Test app','7455fd1902cb319c9985a6ed8af1b753b2074a2654a46c59f40fdf8d339ee5bc',1,0,1,0,1,1798887093903,NULL,NULL);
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
INSERT INTO "audit" VALUES('audit_0664140a37c057517ea31f9a10868b','app_0664140a37b9741b99b56debadd60a',1798887093813,'command','command','command line','app.create','app_0664140a37b9741b99b56debadd60a',NULL,NULL,NULL,'{"name":"demo"}');
INSERT INTO "audit" VALUES('audit_0664140a38cb59d10f59408c3b1ca2','app_0664140a37b9741b99b56debadd60a',1798887093881,'command','command','command line','staff.add','staff_0664140a38c9b6c22935a91278b0c3',NULL,NULL,NULL,'{"email":"admin@localhost","role":"admin"}');
INSERT INTO "audit" VALUES('audit_0664140a3893121fe0bb8b0fdff59e','app_0664140a37b9741b99b56debadd60a',1798887093867,'platform','platform','Parlour','tournament.create','tournament_0664140a38841343a5283ec1838427',NULL,NULL,NULL,'{"name":"All-day oware arena","format":"arena","game":"oware","seats":null,"options":{},"clock":null,"league":null,"starts_at":"2027-01-02T10:51:33Z","entry":"open","max_entrants":4096,"show_up_s":null,"break_s":10,"prizes":[{"rank":1,"item":"coins","quantity":100},{"rank":2,"item":"coins","quantity":50},{"rank":3,"item":"coins","quantity":25}],"repeat":"daily","timezone":"UTC","metadata":{},"best_of":null,"third_place":null,"rounds":null,"duration_s":86400}');
INSERT INTO "audit" VALUES('audit_0664140a38b770f3a8fd470d0b693b','app_0664140a37b9741b99b56debadd60a',1798887093876,'platform','platform','Parlour','tournament.create','tournament_0664140a38a81ee688ba7bfa91ab97',NULL,NULL,NULL,'{"name":"Saturday cup","format":"knockout","game":"draughts","seats":null,"options":{},"clock":null,"league":null,"starts_at":"2027-01-09T15:00:00Z","entry":"open","max_entrants":4096,"show_up_s":null,"break_s":10,"prizes":[{"rank":1,"item":"coins","quantity":100},{"rank":2,"item":"coins","quantity":50},{"rank":3,"item":"coins","quantity":25}],"repeat":"weekly","timezone":"UTC","metadata":{},"best_of":null,"third_place":true,"rounds":null,"duration_s":null}');
INSERT INTO "audit" VALUES('audit_0664140a39237aa0eabb3dfe50aa05','app_0664140a391f6d1dce4c57b606e36f',1798887093904,'command','command','command line','app.create','app_0664140a391f6d1dce4c57b606e36f',NULL,NULL,NULL,'{"name":"Test app"}');
INSERT INTO "audit" VALUES('audit_0664140a3967a1d75a0f5d67ff8c44','app_0664140a391f6d1dce4c57b606e36f',1798887093921,'key','secret','secret key','webhook.create','webhook_0664140a396308d710b01cbcd8446c',NULL,NULL,NULL,'{"host":"127.0.0.1","events":["match.finished"]}');
INSERT INTO "audit" VALUES('audit_0664140a3d7df517697708dbb4f553','app_0664140a391f6d1dce4c57b606e36f',1798887094189,'key','secret','secret key','pack.put','quiz',NULL,NULL,NULL,'{"hash":"82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646","kind":"questions","language":"en","licence":"","source":"","count":1,"name":"quiz","ranked_only":false,"built_in":false}');
INSERT INTO "audit" VALUES('audit_0664140a3d8fe56c1dd23670423e39','app_0664140a391f6d1dce4c57b606e36f',1798887094194,'key','secret','secret key','league.put','cup',NULL,NULL,NULL,'{"id":"cup","game":"oware","seats":2,"options":{},"clock":{"per_move_s":60},"metric":"rating","timezone":"Africa/Lagos","challenges":false,"daily":false,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "audit" VALUES('audit_0664140a3d9a14ddb27459e39fa3aa','app_0664140a391f6d1dce4c57b606e36f',1798887094196,'key','secret','secret key','store.put','bomb',NULL,NULL,'{"item":"bomb","price":null,"games":["bead-match"],"name":null}','{"item":"bomb","price":3,"games":["bead-match"],"name":null}');
INSERT INTO "audit" VALUES('audit_0664140a3da95fcdb34676561f9d3b','app_0664140a391f6d1dce4c57b606e36f',1798887094200,'key','secret','secret key','store.grant','player_0664140a393fd72ea15fabc506458e','player_0664140a393fd72ea15fabc506458e',NULL,'{"coins":0}','{"coins":10}');
INSERT INTO "audit" VALUES('audit_0664140a3f70104b8602c4fac8861a','app_0664140a391f6d1dce4c57b606e36f',1798887094317,'key','secret','secret key','match.void','match_0664140a3ee52c7daa4d5ada851361',NULL,'A test',NULL,NULL);
INSERT INTO "audit" VALUES('audit_0664140a40e1228424de16e20319c4','app_0664140a391f6d1dce4c57b606e36f',1798887094411,'key','secret','secret key','player.ban','player_0664140a3952594cb0b0ce0bc18add','player_0664140a3952594cb0b0ce0bc18add',NULL,'{"banned":false}','{"banned":true}');
INSERT INTO "audit" VALUES('audit_0664140a40f764a380d4920b5ab5c7','app_0664140a391f6d1dce4c57b606e36f',1798887094417,'key','secret','secret key','player.erase','player_0664140a3958622617dbef0cd358da','player_0664140a3958622617dbef0cd358da',NULL,NULL,NULL);
INSERT INTO "audit" VALUES('audit_0664140a416d813a112abea4409d68','app_0664140a391f6d1dce4c57b606e36f',1798887094447,'key','secret','secret key','store.put','gold-board',NULL,NULL,NULL,'{"item":"gold-board","price":1,"games":[],"name":"Gold board"}');
INSERT INTO "audit" VALUES('audit_0664140a41783b18c2aa46c5769477','app_0664140a391f6d1dce4c57b606e36f',1798887094450,'key','secret','secret key','store.grant','player_0664140a393fd72ea15fabc506458e','player_0664140a393fd72ea15fabc506458e',NULL,'{"gold-board":0}','{"gold-board":1}');
INSERT INTO "audit" VALUES('audit_0664140a4192418b95657743d3b59d','app_0664140a391f6d1dce4c57b606e36f',1798887094456,'key','secret','secret key','league.put','today',NULL,NULL,NULL,'{"id":"today","game":"sudoku","seats":1,"options":{},"clock":{"per_move_s":1800},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "audit" VALUES('audit_0664140a4202031b093cf5240522d3','app_0664140a391f6d1dce4c57b606e36f',1798887094485,'key','secret','secret key','tournament.create','tournament_0664140a41f995e219eade2bbc6fd9',NULL,NULL,NULL,'{"name":"Cup","format":"swiss","game":"oware","seats":null,"options":{},"clock":null,"league":null,"starts_at":null,"entry":"open","max_entrants":4096,"show_up_s":null,"break_s":0,"prizes":[{"rank":1,"item":"coins","quantity":5}],"repeat":null,"timezone":"UTC","metadata":{},"best_of":null,"third_place":null,"rounds":1,"duration_s":null}');
INSERT INTO "audit" VALUES('audit_0664140a4242a74cdf3675920a039b','app_0664140a391f6d1dce4c57b606e36f',1798887094502,'key','secret','secret key','tournament.start','tournament_0664140a41f995e219eade2bbc6fd9',NULL,NULL,NULL,NULL);
INSERT INTO "audit" VALUES('audit_0664140a44922914192945e609881f','app_0664140a391f6d1dce4c57b606e36f',1798887094653,'key','secret','secret key','tournament.create','tournament_0664140a44886129ab7c379893bbe6',NULL,NULL,NULL,'{"name":"Cup","format":"knockout","game":"oware","seats":null,"options":{},"clock":null,"league":null,"starts_at":null,"entry":"open","max_entrants":4096,"show_up_s":null,"break_s":0,"prizes":[{"rank":1,"item":"coins","quantity":7}],"repeat":null,"timezone":"UTC","metadata":{},"best_of":null,"third_place":null,"rounds":null,"duration_s":null}');
INSERT INTO "audit" VALUES('audit_0664140a44beaa87f5fda0fba2535b','app_0664140a391f6d1dce4c57b606e36f',1798887094664,'key','secret','secret key','tournament.start','tournament_0664140a44886129ab7c379893bbe6',NULL,NULL,NULL,NULL);
INSERT INTO "audit" VALUES('audit_0664140a45b05d72be2dbfb3e37f31','app_0664140a391f6d1dce4c57b606e36f',1798887094726,'key','secret','secret key','key.create','key_0664140a45aab7f2307f58ceab059b',NULL,NULL,NULL,'{"id":"key_0664140a45aab7f2307f58ceab059b","name":"read","scopes":["read"],"created_at":"2027-01-02T10:51:34.726000Z"}');
INSERT INTO "audit" VALUES('audit_0664140a45bb0aed4ff80340a90963','app_0664140a391f6d1dce4c57b606e36f',1798887094729,'key','secret','secret key','staff.add','staff_0664140a45bac9acd422f1c1d001f6',NULL,NULL,NULL,'{"email":"viewer-985550b0@example.org","role":"viewer"}');
INSERT INTO "audit" VALUES('audit_0664140a463eaeb6d07ffa798fa203','app_0664140a391f6d1dce4c57b606e36f',1798887094763,'staff','staff_0664140a45bac9acd422f1c1d001f6','viewer-985550b0@example.org','staff.join','staff_0664140a45bac9acd422f1c1d001f6',NULL,NULL,NULL,NULL);
INSERT INTO "audit" VALUES('audit_0664140a7cd8af355acd2569aa2322','app_0664140a37b9741b99b56debadd60a',1798887098341,'command','command','command line','app.compact','app_0664140a37b9741b99b56debadd60a',NULL,NULL,NULL,'{"older_than_days":"0"}');
INSERT INTO "audit" VALUES('audit_0664140a7cdda570d750a29f0639ec','app_0664140a391f6d1dce4c57b606e36f',1798887098342,'command','command','command line','app.compact','app_0664140a391f6d1dce4c57b606e36f',NULL,NULL,NULL,'{"older_than_days":"0"}');
CREATE TABLE blocks (
	player_id TEXT NOT NULL, 
	other_id TEXT NOT NULL, 
	since BIGINT NOT NULL, 
	PRIMARY KEY (player_id, other_id)
);
INSERT INTO "blocks" VALUES('player_0664140a393fd72ea15fabc506458e','player_0664140a4103e3cc1d99b6fb71f49c',1798887094435);
CREATE TABLE bundles (
	match_id TEXT NOT NULL, 
	last_version INTEGER NOT NULL, 
	packed BLOB NOT NULL, 
	PRIMARY KEY (match_id, last_version)
);
INSERT INTO "bundles" VALUES('match_0664140a3eb89c552cd6c4a9884ee6',1,X'FD377A585A0000016922DE360200210110000000A8708E86E0022501A65D0043A9CAC653C86A2C59EA4F2A3E2CAB14CF1EA7978C84EE2BE44AD9824DADF75D1B66D0D700D1494BB9521B52E516580D71B7EF1CA37B8B6FCE7C1831FAA13C5CAB324947104AB0CAB958F6B8F6A575A5D07F6917D78B0F0507A688BA261444191B7EBE8902481EEE164E6CC352A81A9CED5B6D22578F3737A0A8B0F77236FABB476D1BD2AD2614B5B90616E64CFE62E5C2DBCC40EDD88F7BA9B401FB4EC058DDB855A28934D8C8E1A709CCCFE2549C414DC31C0F7E96D3CEA9124BCD483012C49AF48CA7D244A8B7BCF28409A4BE1E3D1D334CE799BC66D3DCE8FFEBC69B39F39C7115982E1003FFEF263657F92DCF18CF5C0B5E5C9F15F3254E65EB301AB1B0F3DF0791A7E46850103DC850B18978C060D6104A8148A47B58EDF5B8F85BAF3CF612BEA4B264F716B972E1613AA17C31CCEE54E2CBDC1A010C341B72CA5564ACB920FFDCA85D713A040F148A1C21E4073D760572DD17D0398FB9445F7D5A22173643269BC06F3313FCD8354C138EE0D1842B6595B7E6F70B3FC419DABE7030DE7BFB9081B4510D5DD166188C5538DE6D6A0495CC6A2493C497357978492387DD108F8A1BFF000000007AA503150001BE03A60400000D323CCB3E300D8B020000000001595A');
INSERT INTO "bundles" VALUES('match_0664140a3ee52c7daa4d5ada851361',2,X'FD377A585A0000016922DE360200210110000000A8708E86E00587028D5D0043A9CAC653C86A2C59EA501C411A7228919EE4069301C8D6FE12FEE742BC0AAC44AAE4E0BDEA8B9D1C0AFA6385C854C87B0BC5D89338895BAA5D1C3E92CBF4774EC45B1C8918F000A45AED478AA049BE08522D4AE92495370E885D990B66FCCB07A6F83D5AA84EFD62F2C089E0C8E8592467961B45F7C0F3D1898FE211EBF92229266F01B7A6BCF4E18C02D2AB0DCFBFDC8EFD404EB3A38AB520B8341D1E8BD5BB83F7F5BF54B91D0D656440051952BCE8E294B85410B1519A0D50D2F4EF46A71BE843A6672D90E83624208A6E61052C132E153C1B4E0466337890E7A9C7EB85E2C8447B129165433479E7F9CA1154B40038527328CACB14D9CBE3ADE05EE6D0420D4C381964C3710EAF03662794CF320E677FB5D326225B3E1A48CA826D0EF5730D3038410B47DBF17F3865B4E2A2697A6F4481BE53466288BB77798036E56E01904F271FB435243F3D2E8689FF081B7A83C1E5E2FB9B950E42222D5AF1729D5D4D0E4CDAD15363BC64A7637B97A2A0948EF4EB4C1F547A099C8578A3F7462C5A296BA9F07105FFA00CD1C440D3A585A4B26077F844490DEDC35146C044FEA1F8C2972E1BA58BCF2684439E0B9F040D079210AFB0654C004FB1FAE661D1BFAB0DD102E762F0DA1B2B3AE14ACB71CAA7BD09111ED4B1237A9D562A5A9329791476EF38EEAD474E12A0936F069CF111B74EB7C50CD00C01EB2CC3DD515A9FF8D46D049D6C3680D9F3D576BAE21CE7D761E8D3E5D627C916F8AC0FA66A9D5B616F98A2782C7D78B0AB4DB3BC4319CE56360D49ECA58F7FCBC4CAE3A4F9EFF15FC1745A398DB7AA45DD96B1800E4F6BF45D3A39C8B0C82B2BA6804B4CE82A6B0FDD8E02EA06A9773F74AC75CBF7F58269EA0679E0D097929479EED8C9EBCE945145DFF8E5D5A766048FE1063ED17C0000000041E76BFD0001A505880B0000C5AADC663E300D8B020000000001595A');
INSERT INTO "bundles" VALUES('match_0664140a3f08c3214d5b6e6b02477e',1,X'FD377A585A0000016922DE360200210110000000A8708E86E0022501A35D0043A9CAC653C86A2C59EA4F2A3E2CAB14CF1EA7978C84EE2BE5B53A084C50A1F349636A5E536CB857745040D9A6ECEF665A0B51E2981CE4E1C376FD1571F3339DFCFF1402D51399745B82A43E26BF5F83F5BE4E3035093F84393A9F1A2C20D174E4C10C80CA033A33F74585B08A08ECD9AB7A61A3ABC19E20251F4A93C0B26BF69FF06F962B765C9F961D217A26D0915107D6735A83160ACF03579232CFDE1C0E964780174FF7A1818B8A80C63B20415BB911705FF3452180A019B4426CFDCC68ED3ACCB83E8AAD7AF6DB84D55DE02F5F45D69BC68DE08C0F97D6A14E816100FE8C00338EE14C4532398048379E3C154C61CC4D4C1ED37B377D0EB850CD88C7DA8E29D7321A08A212774D89975D2F4290984630761F00457C35FD0C60DBDF97D4D7C1464512FAE2636BA10231EEDA9781F742B4ABC558A5967F6100878C7960035C00427CA832825003E79142174046B100FA9E6041FAFB8CEE04F4E5BC1E45EB7AEB5AA439C1C97F38C4394C9E0FECA49C920FB529827AD8A1122FC3AAA4C51BAD85653B15FC19470DF7B3DB2E13CE6770C804F638E6B04DFD9CA56D706C1441564A0000007116CE060001BB03A6040000BEA3F19B3E300D8B020000000001595A');
INSERT INTO "bundles" VALUES('match_0664140a3f43d3b2b6f4b32e65cd1a',1,X'FD377A585A0000016922DE360200210110000000A8708E86E0022501A35D0043A9CAC653C86A2C59EA4F2A3E2CAB14CF1EA7978C84EE2BE5CD96018F4A23608D1A19449CD5EE6D81F47FAF4943856B6912CED41D31FAF1D2CFE8F30B66B326FBB440850DCE15E82DE1580D136498138066A25B0DDAC81BA09B0E94C1FE57C6D396F91CB3882468A76CACEC46A10AEDF9D7970373BF735E4E4E3B2D53CA2CF749ABB010461563C70ED63C12540F48A7A5EC2FE4825B2FEFFC5E158CD1B829707170B7CD5CC49472FB0E441B0AE71AE6875EED08734D549574098BA9A1130F8F34A18157091EAD36D0BEB74BD9FA2353029F9C44B6480F7DD738FBC6754BC230616746C20B1F6BA105B7E78E9777D61CF9DD513EEB30E66DB81A6B4405CEDBA881A29983A1A420B4DAE156DEA187049C0998E370417FA1D035E981FDB176CC148F71F271B0599973EA14DF8BC1315F893E775C4F44DD602C6F441D7BE88A5C9FCF47C6449ECDF8B538161A560C2ED4CF064B9B6F6404A62EDD8D957ADA74550B4F279AB008BED0F38C42CAA7DAB841E63AD2E4A6F08E954CBAADB210492F67BBB8D2F8B746647FFDBAD4CADFDC8DF1D5C2C0263038CF2626D9D04CA9E956FEE2AC82000000FF19C27A0001BB03A6040000BEA3F19B3E300D8B020000000001595A');
INSERT INTO "bundles" VALUES('match_0664140a4199d0408949b682c5556b',1,X'FD377A585A0000016922DE360200210110000000A8708E86E002D901F25D0043A9CAC653C86A2C59EA4F2A3E2CAB14CF1EA7978C84EE2BE6DC06A737AE699B43902C02B970C4D97639C9A0680EA4B709B004A001BA15DB29E39474A6E0DF4657928F7183079C13990DCC79F976FEC3C72F9C90D3B2DB326A349877FED0DD38D8E4E0B24F8BFFCCB6EC628757A2F704BCA2DC8A672F62E6D1E4D16CA01EC4C9890B765D4C3CE03F3C80DFC12FEA20A6D6AC3A3DF7615E77688C14E9A1BA86A668DEE76B24B9C20EE121591265D8E400732E40F5FA089215B0FD43E6DC2186450CC5F23B1678318D09AB57F2351083EAEB05B348C2BA60352187CE20130C1F3A7807D7E4AB279EC9E9F841BA029581CFEC460A84D1432D570B5F7E09E35A8EBF72EE287F4BD53FEA58FAC6CCC1C1AFEB3935EF314D02487280B218667F6BF54BC12AE92C08A77442D16D072E098FEA73815659A649ACE22BDC4A21E1D5256339D2A2D22C4436574206215551D2B50B9B6956DD54CE524CCA47EA7F091CD6FCF58423EB87043EEF3754896C73192FD7321591C2DC1C51C1E1E46543A73C1C9B7DEE5FF6601F2B9909BD7FDAC5002BD21CC9FC1DE60E4077E5D0508728C7D699382E6A629B06873559BF9CC8F1FB4FBEB9EB6334712DC2D9BAE3CF4A9CE79B46F8775E06A741AF74651261E91DD54D6193C9A1227026D06E366F15F7F31A8455C21A27CF752C019D9736D3E4C93277F4EAD63A000000BB6EEB1800018A04DA050000B5DEDCC63E300D8B020000000001595A');
INSERT INTO "bundles" VALUES('match_0664140a4277a7d21106cdb790e92b',1,X'FD377A585A0000016922DE360200210110000000A8708E86E0023901B05D0043A9CAC653C86A2C59EA4F2A3E2CAB14CF1EA7978C84EE2BE8A1F9304C50A1F349636A5E536CB857745040D9A6ECEF665A177B005B2983BF95038762F3799E63540968478B1A0D1AA340FE634A7794B25351C3F98C5F94105023BC8D9FE0D28DE2D1BB200DA34BDCE0A821557E48835C20FA8ACB35D0C70359FA324C7450191536B906BCEC95B675B8DA6CA0905DA507BD81056731C2065CD2028E74C387E0877CC47EC0C44F83B712C46861F99BE0B73CD5EFD95B7F3764648976C2E3F10310B405B2668268596FF3DBEE7F9FB2C6B07439F1AD48A9A3AD98847CBA540ECE1C8599BFA5B1CE1CA1D2036208CD2C180CA57E2A00FFBFF7DFEE231E4B8BB7BBF72D8BCE4C22EF497998BEAE5C2186CCB044518A0A58001F9BFBC9138B0B4ED7CC89D61DDD44BB362AA68DC0AA8368EEA02F0A8FE1D9C7273C3925FA1C4FFF2A8A4DF63702A714D59FD766F571974AE539216F1E6D7FEB0B4E24F2DC1CF9BBE77F4597284AFEE19B096B22F9C4D2504A2D135B4ED273652F831D6104364581C900EE5B2E95C12C536B82C20F097F030FBC1662A1B0A2B855A19D2E0B9BA001BEE92B6F32452B4CDBB0300D3B4C0E81120000045C3F680001C803BA040000F634880C3E300D8B020000000001595A');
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
INSERT INTO "daily_counts" VALUES('app_0664140a391f6d1dce4c57b606e36f','webhook_deliveries',20820,'webhook_0664140a396308d710b01cbcd8446c',6,0);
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
INSERT INTO "deliveries" VALUES('delivery_0664140a3ed6d699d9da1bad70b0c8','webhook_0664140a396308d710b01cbcd8446c','event_9caeb67dd302177fd3a5a8fe4f3520','match.finished','{"match_id":"match_0664140a3eb89c552cd6c4a9884ee6","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null},{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798887094277,9007199254740992,'delivered',1,1798887094356,204,NULL,NULL);
INSERT INTO "deliveries" VALUES('delivery_0664140a3f000abf7828be2d968f8e','webhook_0664140a396308d710b01cbcd8446c','event_fc6436dce7f12fa103cbf6c6a9cf93','match.finished','{"match_id":"match_0664140a3ee52c7daa4d5ada851361","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null},{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798887094288,9007199254740992,'delivered',1,1798887094361,204,NULL,NULL);
INSERT INTO "deliveries" VALUES('delivery_0664140a3f361fc0d65efceaf66867','webhook_0664140a396308d710b01cbcd8446c','event_0bb21abc37d4c1892c77f5f1ee46bf','match.finished','{"match_id":"match_0664140a3f08c3214d5b6e6b02477e","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null},{"player_id":"player_0664140a3952594cb0b0ce0bc18add","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798887094302,9007199254740992,'delivered',1,1798887094362,204,NULL,NULL);
INSERT INTO "deliveries" VALUES('delivery_0664140a3f6155d18abb0cd18ae291','webhook_0664140a396308d710b01cbcd8446c','event_d6ebf4d603e64371e73ac6150b3c93','match.finished','{"match_id":"match_0664140a3f43d3b2b6f4b32e65cd1a","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null},{"player_id":"player_0664140a3958622617dbef0cd358da","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798887094313,9007199254740992,'delivered',1,1798887094362,204,NULL,NULL);
INSERT INTO "deliveries" VALUES('delivery_0664140a41f023d3a14d330c68a897','webhook_0664140a396308d710b01cbcd8446c','event_ec7e502f643057502e2f854b9649f4','match.finished','{"match_id":"match_0664140a4199d0408949b682c5556b","game":"sudoku","mode":"ranked","league":"today","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"difficulty":"medium","max_clears":2000},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664140a394ba4ef9730f9f13fe7e5"},"seats":[{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","bot":null}],"result":{"ranks":[1],"scores":[0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798887094480,9007199254740992,'delivered',1,1798887094486,204,NULL,NULL);
INSERT INTO "deliveries" VALUES('delivery_0664140a438b43aeba55df17668cd8','webhook_0664140a396308d710b01cbcd8446c','event_7ab6d3daf55500a48beeb4994dc534','match.finished','{"match_id":"match_0664140a4277a7d21106cdb790e92b","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664140a41f995e219eade2bbc6fd9","round":1},"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","bot":null},{"player_id":"player_0664140a4103e3cc1d99b6fb71f49c","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798887094586,9007199254740992,'delivered',1,1798887094594,204,NULL,NULL);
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
INSERT INTO "events" VALUES(1,'event_8767c24580948646e9fcf47a98eb1a','app_0664140a37b9741b99b56debadd60a',0,'tournament.started','{"tournament_id":"tournament_0664140a38841343a5283ec1838427","name":"All-day oware arena","format":"arena","game":"oware","metadata":{},"cancel_reason":null,"players":[]}',1798887093998);
INSERT INTO "events" VALUES(2,'event_5ae8e72f0d61dc0460dcefb473f416','app_0664140a391f6d1dce4c57b606e36f',0,'match.started','{"match_id":"match_0664140a3dbab4b3dd3c0c5cf2d9e7","game":"bead-match","mode":"casual","league":null,"tournament":null,"status":"active","version":1,"metadata":{},"options":{"moves":12,"target":500,"store":true},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664140a393fd72ea15fabc506458e"},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798887094210);
INSERT INTO "events" VALUES(3,'event_037e6e7eb6db6fdd1425c2476bf2af','app_0664140a391f6d1dce4c57b606e36f',0,'match.started','{"match_id":"match_0664140a3def1edda0ede847e12052","game":"trivia","mode":"casual","league":null,"tournament":null,"status":"active","version":1,"metadata":{},"options":{"pack":"quiz","count":1,"category":null,"difficulty":null},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664140a393fd72ea15fabc506458e"},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798887094251);
INSERT INTO "events" VALUES(4,'event_cd19d72129d821cf58aa6eb71f97a7','app_0664140a391f6d1dce4c57b606e36f',0,'match.started','{"match_id":"match_0664140a3eb89c552cd6c4a9884ee6","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null},{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798887094271);
INSERT INTO "events" VALUES(5,'event_9caeb67dd302177fd3a5a8fe4f3520','app_0664140a391f6d1dce4c57b606e36f',0,'match.finished','{"match_id":"match_0664140a3eb89c552cd6c4a9884ee6","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null},{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798887094277);
INSERT INTO "events" VALUES(6,'event_a14c4d7acc0e8fa31c55a909917fb2','app_0664140a391f6d1dce4c57b606e36f',0,'match.started','{"match_id":"match_0664140a3ee52c7daa4d5ada851361","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null},{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798887094284);
INSERT INTO "events" VALUES(7,'event_fc6436dce7f12fa103cbf6c6a9cf93','app_0664140a391f6d1dce4c57b606e36f',0,'match.finished','{"match_id":"match_0664140a3ee52c7daa4d5ada851361","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null},{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798887094288);
INSERT INTO "events" VALUES(8,'event_06fe8525241fb6db2f58a1da4c060b','app_0664140a391f6d1dce4c57b606e36f',0,'match.started','{"match_id":"match_0664140a3f08c3214d5b6e6b02477e","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null},{"player_id":"player_0664140a3952594cb0b0ce0bc18add","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798887094293);
INSERT INTO "events" VALUES(9,'event_0bb21abc37d4c1892c77f5f1ee46bf','app_0664140a391f6d1dce4c57b606e36f',0,'match.finished','{"match_id":"match_0664140a3f08c3214d5b6e6b02477e","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null},{"player_id":"player_0664140a3952594cb0b0ce0bc18add","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798887094301);
INSERT INTO "events" VALUES(10,'event_edfb5329c4b7a712d4b0e8e0b6d163','app_0664140a391f6d1dce4c57b606e36f',0,'match.started','{"match_id":"match_0664140a3f43d3b2b6f4b32e65cd1a","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null},{"player_id":"player_0664140a3958622617dbef0cd358da","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798887094307);
INSERT INTO "events" VALUES(11,'event_d6ebf4d603e64371e73ac6150b3c93','app_0664140a391f6d1dce4c57b606e36f',0,'match.finished','{"match_id":"match_0664140a3f43d3b2b6f4b32e65cd1a","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null},{"player_id":"player_0664140a3958622617dbef0cd358da","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798887094313);
INSERT INTO "events" VALUES(12,'event_65d6f044dc72a4ee5d6dfe42d36343','app_0664140a391f6d1dce4c57b606e36f',0,'match.voided','{"match_id":"match_0664140a3ee52c7daa4d5ada851361","game":"oware","mode":"ranked","league":"cup","tournament":null,"status":"finished","version":3,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null},{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":"A test"}',1798887094316);
INSERT INTO "events" VALUES(13,'event_e27e91b926c6bc20a09d46c331202c','app_0664140a391f6d1dce4c57b606e36f',0,'ticket.cancelled','{"ticket_id":"ticket_0664140a3e8fdb855e64d64512a765","game":"chess","player_id":"player_0664140a393fd72ea15fabc506458e","cancel_reason":"withdrawn"}',1798887094355);
INSERT INTO "events" VALUES(14,'event_187590f45b89c6fc24b44eea294aec','app_0664140a391f6d1dce4c57b606e36f',0,'rating.changed','{"match_id":"match_0664140a3eb89c552cd6c4a9884ee6","metadata":{},"league":"cup","player_id":"player_0664140a393fd72ea15fabc506458e","before":1500,"after":1605,"sequence":1798887094342000}',1798887094388);
INSERT INTO "events" VALUES(15,'event_e5738aec499768e8eafaf2b819245f','app_0664140a391f6d1dce4c57b606e36f',0,'rating.changed','{"match_id":"match_0664140a3eb89c552cd6c4a9884ee6","metadata":{},"league":"cup","player_id":"player_0664140a394ba4ef9730f9f13fe7e5","before":1500,"after":1395,"sequence":1798887094342000}',1798887094388);
INSERT INTO "events" VALUES(16,'event_2aa1c3a16c5c30e4e03d0af7005051','app_0664140a391f6d1dce4c57b606e36f',0,'rating.changed','{"match_id":"match_0664140a3ee52c7daa4d5ada851361","metadata":{},"league":"cup","player_id":"player_0664140a393fd72ea15fabc506458e","before":1605,"after":1686,"sequence":1798887094362000}',1798887094394);
INSERT INTO "events" VALUES(17,'event_9251eaab0201a29a12224f9a9addf9','app_0664140a391f6d1dce4c57b606e36f',0,'rating.changed','{"match_id":"match_0664140a3ee52c7daa4d5ada851361","metadata":{},"league":"cup","player_id":"player_0664140a394ba4ef9730f9f13fe7e5","before":1395,"after":1314,"sequence":1798887094362000}',1798887094394);
INSERT INTO "events" VALUES(18,'event_3d8d6239e790a45b28267845c7bee5','app_0664140a391f6d1dce4c57b606e36f',0,'rating.changed','{"match_id":"match_0664140a3f08c3214d5b6e6b02477e","metadata":{},"league":"cup","player_id":"player_0664140a393fd72ea15fabc506458e","before":1686,"after":1764,"sequence":1798887094362001}',1798887094394);
INSERT INTO "events" VALUES(19,'event_b13f204736bdb8413181fbd978f670','app_0664140a391f6d1dce4c57b606e36f',0,'rating.changed','{"match_id":"match_0664140a3f08c3214d5b6e6b02477e","metadata":{},"league":"cup","player_id":"player_0664140a3952594cb0b0ce0bc18add","before":1500,"after":1411,"sequence":1798887094362001}',1798887094394);
INSERT INTO "events" VALUES(20,'event_30a8daa1527958745e671dfaccfada','app_0664140a391f6d1dce4c57b606e36f',0,'rating.changed','{"match_id":"match_0664140a3f43d3b2b6f4b32e65cd1a","metadata":{},"league":"cup","player_id":"player_0664140a393fd72ea15fabc506458e","before":1764,"after":1832,"sequence":1798887094362002}',1798887094394);
INSERT INTO "events" VALUES(21,'event_76d540ca4beaed9b7b57dc7e359a5f','app_0664140a391f6d1dce4c57b606e36f',0,'rating.changed','{"match_id":"match_0664140a3f43d3b2b6f4b32e65cd1a","metadata":{},"league":"cup","player_id":"player_0664140a3958622617dbef0cd358da","before":1500,"after":1419,"sequence":1798887094362002}',1798887094394);
INSERT INTO "events" VALUES(22,'event_04c8f08651a05b7d57e0603aa019dd','app_0664140a391f6d1dce4c57b606e36f',0,'rating.changed','{"match_id":"match_0664140a3ee52c7daa4d5ada851361","metadata":{},"league":"cup","player_id":"player_0664140a393fd72ea15fabc506458e","before":1832,"after":1751,"sequence":1798887094371000}',1798887094394);
INSERT INTO "events" VALUES(23,'event_7debfcaf1c42281c19ad465ae9cd44','app_0664140a391f6d1dce4c57b606e36f',0,'rating.changed','{"match_id":"match_0664140a3ee52c7daa4d5ada851361","metadata":{},"league":"cup","player_id":"player_0664140a394ba4ef9730f9f13fe7e5","before":1314,"after":1395,"sequence":1798887094371000}',1798887094394);
INSERT INTO "events" VALUES(24,'event_6e624db776a9616719d36eb01937b3','app_0664140a391f6d1dce4c57b606e36f',0,'match.started','{"match_id":"match_0664140a4199d0408949b682c5556b","game":"sudoku","mode":"ranked","league":"today","tournament":null,"status":"active","version":1,"metadata":{},"options":{"difficulty":"medium","max_clears":2000},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664140a394ba4ef9730f9f13fe7e5"},"seats":[{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798887094474);
INSERT INTO "events" VALUES(25,'event_ec7e502f643057502e2f854b9649f4','app_0664140a391f6d1dce4c57b606e36f',0,'match.finished','{"match_id":"match_0664140a4199d0408949b682c5556b","game":"sudoku","mode":"ranked","league":"today","tournament":null,"status":"finished","version":2,"metadata":{},"options":{"difficulty":"medium","max_clears":2000},"has_setup":false,"created_by":{"kind":"player","player_id":"player_0664140a394ba4ef9730f9f13fe7e5"},"seats":[{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","bot":null}],"result":{"ranks":[1],"scores":[0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798887094480);
INSERT INTO "events" VALUES(26,'event_fc0ae4e63055fdc1d781eee95f29f3','app_0664140a391f6d1dce4c57b606e36f',0,'tournament.started','{"tournament_id":"tournament_0664140a41f995e219eade2bbc6fd9","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"players":[]}',1798887094543);
INSERT INTO "events" VALUES(27,'event_5658d065e79a27fc8293f8f6c5ec2c','app_0664140a391f6d1dce4c57b606e36f',0,'match.started','{"match_id":"match_0664140a4277a7d21106cdb790e92b","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664140a41f995e219eade2bbc6fd9","round":1},"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","bot":null},{"player_id":"player_0664140a4103e3cc1d99b6fb71f49c","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798887094555);
INSERT INTO "events" VALUES(28,'event_34c3e74c3a480fe118785bbb6a328c','app_0664140a391f6d1dce4c57b606e36f',0,'tournament.paired','{"tournament_id":"tournament_0664140a41f995e219eade2bbc6fd9","name":"Cup","format":"swiss","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664140a4277a7d21106cdb790e92b","players":[{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5"},{"player_id":"player_0664140a4103e3cc1d99b6fb71f49c"}]}',1798887094558);
INSERT INTO "events" VALUES(29,'event_7ab6d3daf55500a48beeb4994dc534','app_0664140a391f6d1dce4c57b606e36f',0,'match.finished','{"match_id":"match_0664140a4277a7d21106cdb790e92b","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664140a41f995e219eade2bbc6fd9","round":1},"status":"finished","version":2,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","bot":null},{"player_id":"player_0664140a4103e3cc1d99b6fb71f49c","bot":null}],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"cancel_reason":null,"void_reason":null}',1798887094586);
INSERT INTO "events" VALUES(30,'event_dd3c22ceba9a1b1c91dbec9532da51','app_0664140a391f6d1dce4c57b606e36f',0,'tournament.finished','{"tournament_id":"tournament_0664140a41f995e219eade2bbc6fd9","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"players":[{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","rank":1,"prizes":{"coins":5}},{"player_id":"player_0664140a4103e3cc1d99b6fb71f49c","rank":2,"prizes":{}}]}',1798887094625);
INSERT INTO "events" VALUES(31,'event_d714e1c983f087d1ad32240ffc1756','app_0664140a391f6d1dce4c57b606e36f',0,'tournament.started','{"tournament_id":"tournament_0664140a44886129ab7c379893bbe6","name":"Cup","format":"knockout","game":"oware","metadata":{},"cancel_reason":null,"players":[]}',1798887094674);
INSERT INTO "events" VALUES(32,'event_c5782a934377f50f08faffa3b856b9','app_0664140a391f6d1dce4c57b606e36f',0,'match.started','{"match_id":"match_0664140a44c34fcb4287ae84680332","game":"oware","mode":"casual","league":null,"tournament":{"id":"tournament_0664140a44886129ab7c379893bbe6","round":1},"status":"active","version":1,"metadata":{},"options":{"repetitions":2,"no_capture_limit":100},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","bot":null},{"player_id":"player_0664140a4103e3cc1d99b6fb71f49c","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798887094681);
INSERT INTO "events" VALUES(33,'event_f0e664ea4582613a28c2e333bf5aca','app_0664140a391f6d1dce4c57b606e36f',0,'tournament.paired','{"tournament_id":"tournament_0664140a44886129ab7c379893bbe6","name":"Cup","format":"knockout","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664140a44c34fcb4287ae84680332","players":[{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5"},{"player_id":"player_0664140a4103e3cc1d99b6fb71f49c"}]}',1798887094682);
INSERT INTO "events" VALUES(34,'event_b8adef46dfce83476db215dbe18a8c','app_0664140a391f6d1dce4c57b606e36f',0,'match.started','{"match_id":"match_0664140a464dc54d7ed3cec98fd7cb","game":"tic-tac-toe","mode":"ranked","league":"tic-tac-toe","tournament":null,"status":"active","version":1,"metadata":{},"options":{},"has_setup":false,"created_by":{"kind":"app","player_id":null},"seats":[{"player_id":"player_0664140a393fd72ea15fabc506458e","bot":null},{"player_id":"player_0664140a394ba4ef9730f9f13fe7e5","bot":null}],"result":null,"cancel_reason":null,"void_reason":null}',1798887094769);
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
INSERT INTO "friendships" VALUES('player_0664140a393fd72ea15fabc506458e','player_0664140a394ba4ef9730f9f13fe7e5','friend',1798887094433);
INSERT INTO "friendships" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','player_0664140a393fd72ea15fabc506458e','friend',1798887094433);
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
INSERT INTO "inventories" VALUES('player_0664140a393fd72ea15fabc506458e','coins',4);
INSERT INTO "inventories" VALUES('player_0664140a393fd72ea15fabc506458e','bomb',1);
INSERT INTO "inventories" VALUES('player_0664140a393fd72ea15fabc506458e','gold-board',1);
INSERT INTO "inventories" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','coins',5);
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
INSERT INTO "items" VALUES('app_0664140a391f6d1dce4c57b606e36f','gold-board','Gold board');
CREATE TABLE keys (
	hash TEXT NOT NULL, 
	app_id TEXT NOT NULL, 
	secret BOOLEAN NOT NULL, 
	expires_at BIGINT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "keys" VALUES('0567b16d72525f166b94bba11c7c944c244548299b22edf4b35ee7ccc23da77f','app_0664140a37b9741b99b56debadd60a',0,9007199254740992);
INSERT INTO "keys" VALUES('8f55876a07400cb5c570c20d2efc291371c8d7cd82cdcb8d72395bd9058d412e','app_0664140a37b9741b99b56debadd60a',1,9007199254740992);
INSERT INTO "keys" VALUES('203059f69f6cabc6ff019e24d8faaed3b7434552e6f528ca581ccb26634d4737','app_0664140a391f6d1dce4c57b606e36f',0,9007199254740992);
INSERT INTO "keys" VALUES('57dbe0955719435b3dce1117df95ce52733519777f3345712c720e03e8d9239d','app_0664140a391f6d1dce4c57b606e36f',1,9007199254740992);
CREATE TABLE leagues (
	app_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	terms TEXT NOT NULL, 
	PRIMARY KEY (app_id, id)
);
INSERT INTO "leagues" VALUES('app_0664140a37b9741b99b56debadd60a','daily-solitaire','{"id":"daily-solitaire","game":"solitaire","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664140a37b9741b99b56debadd60a','daily-bead-match','{"id":"daily-bead-match","game":"bead-match","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664140a37b9741b99b56debadd60a','daily-bubble-shooter','{"id":"daily-bubble-shooter","game":"bubble-shooter","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664140a37b9741b99b56debadd60a','daily-sudoku','{"id":"daily-sudoku","game":"sudoku","seats":1,"options":{},"clock":{"per_move_s":1800},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664140a37b9741b99b56debadd60a','daily-2048','{"id":"daily-2048","game":"2048","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664140a37b9741b99b56debadd60a','daily-snake','{"id":"daily-snake","game":"snake","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664140a37b9741b99b56debadd60a','daily-blocks','{"id":"daily-blocks","game":"blocks","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664140a37b9741b99b56debadd60a','daily-word-rack','{"id":"daily-word-rack","game":"word-rack","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664140a37b9741b99b56debadd60a','daily-trivia','{"id":"daily-trivia","game":"trivia","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664140a37b9741b99b56debadd60a','daily-golf','{"id":"daily-golf","game":"golf","seats":1,"options":{},"clock":{"per_move_s":60},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664140a391f6d1dce4c57b606e36f','cup','{"id":"cup","game":"oware","seats":2,"options":{},"clock":{"per_move_s":60},"metric":"rating","timezone":"Africa/Lagos","challenges":false,"daily":false,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
INSERT INTO "leagues" VALUES('app_0664140a391f6d1dce4c57b606e36f','today','{"id":"today","game":"sudoku","seats":1,"options":{},"clock":{"per_move_s":1800},"metric":"best","timezone":"UTC","challenges":false,"daily":true,"entry":"open","min_moves":0,"max_repeats":null,"built_in":false}');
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
INSERT INTO "ledger" VALUES('player_0664140a393fd72ea15fabc506458e','entry_0664140a3da7249d2d30e83e77d8b3','coins',10,10,'grant',NULL,1798887094200,'{"kind":"key","id":"secret","name":"secret key"}',NULL,NULL);
INSERT INTO "ledger" VALUES('player_0664140a393fd72ea15fabc506458e','entry_0664140a3db57ef8d724025cb0ce41','coins',-6,4,'purchase',NULL,1798887094203,'{"kind":"player","id":"player_0664140a393fd72ea15fabc506458e","name":null}',NULL,NULL);
INSERT INTO "ledger" VALUES('player_0664140a393fd72ea15fabc506458e','entry_0664140a3db59db4aa148c95c42a76','bomb',2,2,'purchase',NULL,1798887094203,'{"kind":"player","id":"player_0664140a393fd72ea15fabc506458e","name":null}',NULL,NULL);
INSERT INTO "ledger" VALUES('player_0664140a393fd72ea15fabc506458e','entry_0664140a3de77d5f2b443cdae3ad37','bomb',-1,1,'move','match_0664140a3dbab4b3dd3c0c5cf2d9e7',1798887094216,'{"kind":"player","id":"player_0664140a393fd72ea15fabc506458e","name":null}',NULL,NULL);
INSERT INTO "ledger" VALUES('player_0664140a393fd72ea15fabc506458e','entry_0664140a41780a33c4308f7be67e04','gold-board',1,1,'grant',NULL,1798887094450,'{"kind":"key","id":"secret","name":"secret key"}',NULL,'order-1');
INSERT INTO "ledger" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','entry_0664140a442934cb75a80e1576d791','coins',5,5,'prize',NULL,1798887094626,'{"kind":"platform","id":"platform","name":"Parlour"}','Cup','tournament_0664140a41f995e219eade2bbc6fd9');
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
INSERT INTO "matches" VALUES('match_0664140a3dbab4b3dd3c0c5cf2d9e7','app_0664140a391f6d1dce4c57b606e36f','bead-match',NULL,'active',2,1,1801487520000,NULL,1798887094206,'{"game":"bead-match","rules_version":1,"seed":"993927923695fd07845224dbfcfc3c22c504f940ebbf6d030e4511d80d184689","options":{"moves":12,"target":500,"store":true},"origin":"player","created_at":1798887094206,"metadata":{},"creator":"player_0664140a393fd72ea15fabc506458e"}',0,NULL,1);
INSERT INTO "matches" VALUES('match_0664140a3def1edda0ede847e12052','app_0664140a391f6d1dce4c57b606e36f','trivia',NULL,'active',1,1,1801487520000,NULL,1798887094251,'{"game":"trivia","rules_version":1,"seed":"572bd277203a08d4d01e6762ddbeecc2bf50dc5868f1c68d77c8730519c89a97","options":{"pack":"quiz","count":1,"category":null,"difficulty":null},"origin":"player","created_at":1798887094251,"pack_hash":"82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646","metadata":{},"creator":"player_0664140a393fd72ea15fabc506458e"}',0,NULL,1);
INSERT INTO "matches" VALUES('match_0664140a3eb89c552cd6c4a9884ee6','app_0664140a391f6d1dce4c57b606e36f','oware','cup','finished',2,0,NULL,NULL,1798887094271,'{"game":"oware","rules_version":1,"seed":"d21fa03e415cc78092df98f734ba0f3ed3b6499b5fa825ff8949aa299a171263","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798887094271,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}',0,NULL,2);
INSERT INTO "matches" VALUES('match_0664140a3ee52c7daa4d5ada851361','app_0664140a391f6d1dce4c57b606e36f','oware','cup','finished',3,0,NULL,NULL,1798887094282,'{"game":"oware","rules_version":1,"seed":"9db5721b55a9207405ae94c78483dc3470630aee8e23322c3d53cf1187c9247c","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798887094282,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}',0,NULL,3);
INSERT INTO "matches" VALUES('match_0664140a3f08c3214d5b6e6b02477e','app_0664140a391f6d1dce4c57b606e36f','oware','cup','finished',2,0,NULL,NULL,1798887094292,'{"game":"oware","rules_version":1,"seed":"420fa3cc69b579978c0816ff6982d07a9890b3d9dab039ea598d2e44344519a2","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798887094292,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}',0,NULL,2);
INSERT INTO "matches" VALUES('match_0664140a3f43d3b2b6f4b32e65cd1a','app_0664140a391f6d1dce4c57b606e36f','oware','cup','finished',2,0,NULL,NULL,1798887094307,'{"game":"oware","rules_version":1,"seed":"66e365851e732189a041cd3e6712ce14777c4c9aa2296c575b5c283dd74a8d58","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798887094307,"clock":{"per_move_s":60.0},"ranking":{"league":"cup","metric":"rating","timezone":"Africa/Lagos"},"metadata":{}}',0,NULL,2);
INSERT INTO "matches" VALUES('match_0664140a410edcde55d856a2131481','app_0664140a391f6d1dce4c57b606e36f','whot',NULL,'waiting',1,0,1799521920000,'VMYYZY',1798887094425,'{"game":"whot","rules_version":1,"seed":"016f44be84650dbc440d3b0cf2f295970cace664ce1a116be25f3d04f6f5059d","options":{"hand_size":5,"reshuffles":20,"defend":false,"pass_on":false},"origin":"player","created_at":1798887094425,"metadata":{},"join_code":"VMYYZY","creator":"player_0664140a4103e3cc1d99b6fb71f49c"}',0,NULL,1);
INSERT INTO "matches" VALUES('match_0664140a4199d0408949b682c5556b','app_0664140a391f6d1dce4c57b606e36f','sudoku','today','finished',2,0,NULL,NULL,1798887094471,'{"game":"sudoku","rules_version":1,"seed":"","options":{"difficulty":"medium","max_clears":2000},"origin":"player","created_at":1798887094471,"clock":{"per_move_s":1800.0},"ranking":{"league":"today","metric":"best","timezone":"UTC","listed_reasons":["solved"],"penalty_s":6,"penalty_floor":1,"daily":true},"metadata":{},"creator":"player_0664140a394ba4ef9730f9f13fe7e5","shared":{"id":"app_0664140a391f6d1dce4c57b606e36f/today/2027-01-02","seed":"a4133e4344f57e6543161e80cf8f5b52a6a9918b580d46ae8d6c5984826a5d8c","closes_at":1798934400000}}',0,NULL,2);
INSERT INTO "matches" VALUES('match_0664140a4277a7d21106cdb790e92b','app_0664140a391f6d1dce4c57b606e36f','oware',NULL,'finished',2,0,NULL,NULL,1798887094550,'{"game":"oware","rules_version":1,"seed":"769839e89515cb4f6ce99576f09a2e6cfdc036689ccdc8a9679cbb405c0c8b31","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798887094550,"clock":{"per_move_s":60.0},"spectators":true,"metadata":{},"tournament":{"id":"tournament_0664140a41f995e219eade2bbc6fd9","round":1,"table":1,"show_up_s":60}}',0,'tournament_0664140a41f995e219eade2bbc6fd9',2);
INSERT INTO "matches" VALUES('match_0664140a44c34fcb4287ae84680332','app_0664140a391f6d1dce4c57b606e36f','oware',NULL,'active',1,1,1798887154680,NULL,1798887094680,'{"game":"oware","rules_version":1,"seed":"df1c44632bb3bcc4f7c836875ba38637752f017ad7c1d02571b61d57d119ab73","options":{"repetitions":2,"no_capture_limit":100},"origin":"app","created_at":1798887094680,"clock":{"per_move_s":60.0},"spectators":true,"metadata":{},"tournament":{"id":"tournament_0664140a44886129ab7c379893bbe6","round":1,"table":1,"show_up_s":60}}',0,'tournament_0664140a44886129ab7c379893bbe6',1);
INSERT INTO "matches" VALUES('match_0664140a464dc54d7ed3cec98fd7cb','app_0664140a391f6d1dce4c57b606e36f','tic-tac-toe','tic-tac-toe','active',3,2,1798887154772,NULL,1798887094769,'{"game":"tic-tac-toe","rules_version":1,"seed":"27a06fab6881264bda6ce08b3414ee016aa811b77f68c1ea0c1ea72948b19cfd","options":{},"origin":"app","created_at":1798887094769,"clock":{"per_move_s":60},"ranking":{"league":"tic-tac-toe","metric":"rating","timezone":"UTC"},"metadata":{}}',0,NULL,1);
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
INSERT INTO "members" VALUES('staff_0664140a38c9b6c22935a91278b0c3','app_0664140a37b9741b99b56debadd60a','admin@localhost','admin',0,'22126e3c6676f9dda3f2ee590f31f9bdac554e00ea2f723ad0312d6a6ff78c82',1799146293881,1,1798887093881);
INSERT INTO "members" VALUES('staff_0664140a45bac9acd422f1c1d001f6','app_0664140a391f6d1dce4c57b606e36f','viewer-985550b0@example.org','viewer',1,NULL,1799146294729,0,1798887094729);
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
INSERT INTO "named_keys" VALUES('key_0664140a45aab7f2307f58ceab059b','d156797d7f4cc15d687dbc15466d357f8585bdbb2e7a27aba6c13fc2642e2cde','app_0664140a391f6d1dce4c57b606e36f','read','read',1798887094726);
CREATE TABLE news (
	player_id TEXT NOT NULL, 
	id TEXT NOT NULL, 
	type TEXT NOT NULL, 
	data TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, id)
);
INSERT INTO "news" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','event_fc0ae4e63055fdc1d781eee95f29f3','tournament.started','{"tournament_id":"tournament_0664140a41f995e219eade2bbc6fd9","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null}',1798887094543);
INSERT INTO "news" VALUES('player_0664140a4103e3cc1d99b6fb71f49c','event_fc0ae4e63055fdc1d781eee95f29f3','tournament.started','{"tournament_id":"tournament_0664140a41f995e219eade2bbc6fd9","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null}',1798887094543);
INSERT INTO "news" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','event_34c3e74c3a480fe118785bbb6a328c','tournament.paired','{"tournament_id":"tournament_0664140a41f995e219eade2bbc6fd9","name":"Cup","format":"swiss","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664140a4277a7d21106cdb790e92b"}',1798887094558);
INSERT INTO "news" VALUES('player_0664140a4103e3cc1d99b6fb71f49c','event_34c3e74c3a480fe118785bbb6a328c','tournament.paired','{"tournament_id":"tournament_0664140a41f995e219eade2bbc6fd9","name":"Cup","format":"swiss","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664140a4277a7d21106cdb790e92b"}',1798887094558);
INSERT INTO "news" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','event_dd3c22ceba9a1b1c91dbec9532da51','tournament.finished','{"tournament_id":"tournament_0664140a41f995e219eade2bbc6fd9","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"rank":1,"prizes":{"coins":5}}',1798887094625);
INSERT INTO "news" VALUES('player_0664140a4103e3cc1d99b6fb71f49c','event_dd3c22ceba9a1b1c91dbec9532da51','tournament.finished','{"tournament_id":"tournament_0664140a41f995e219eade2bbc6fd9","name":"Cup","format":"swiss","game":"oware","metadata":{},"cancel_reason":null,"rank":2,"prizes":{}}',1798887094625);
INSERT INTO "news" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','event_d714e1c983f087d1ad32240ffc1756','tournament.started','{"tournament_id":"tournament_0664140a44886129ab7c379893bbe6","name":"Cup","format":"knockout","game":"oware","metadata":{},"cancel_reason":null}',1798887094674);
INSERT INTO "news" VALUES('player_0664140a4103e3cc1d99b6fb71f49c','event_d714e1c983f087d1ad32240ffc1756','tournament.started','{"tournament_id":"tournament_0664140a44886129ab7c379893bbe6","name":"Cup","format":"knockout","game":"oware","metadata":{},"cancel_reason":null}',1798887094674);
INSERT INTO "news" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','event_f0e664ea4582613a28c2e333bf5aca','tournament.paired','{"tournament_id":"tournament_0664140a44886129ab7c379893bbe6","name":"Cup","format":"knockout","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664140a44c34fcb4287ae84680332"}',1798887094682);
INSERT INTO "news" VALUES('player_0664140a4103e3cc1d99b6fb71f49c','event_f0e664ea4582613a28c2e333bf5aca','tournament.paired','{"tournament_id":"tournament_0664140a44886129ab7c379893bbe6","name":"Cup","format":"knockout","game":"oware","metadata":{},"round":1,"table":1,"match_id":"match_0664140a44c34fcb4287ae84680332"}',1798887094682);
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
INSERT INTO "packs" VALUES('app_0664140a391f6d1dce4c57b606e36f','quiz','82440662cf0b39416b3b43e3f43664917c944a754b6f81563b8db1e1ab7c9646',0,1798887094189);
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
INSERT INTO "players" VALUES('player_0664140a393fd72ea15fabc506458e','app_0664140a391f6d1dce4c57b606e36f','x:user-3bce59f9c5ab','Player 0',0,0,0,2,1798887093911,X'706C617965722030',NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "players" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','app_0664140a391f6d1dce4c57b606e36f','x:user-83770034bfca','Player 1',0,0,0,5,1798887093914,X'706C617965722031',NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "players" VALUES('player_0664140a3952594cb0b0ce0bc18add','app_0664140a391f6d1dce4c57b606e36f','x:user-09d912354326','Player 2',1,0,1,0,1798887093916,X'706C617965722032',NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "players" VALUES('player_0664140a3958622617dbef0cd358da','app_0664140a391f6d1dce4c57b606e36f',NULL,'Former player',0,1,2,0,1798887093917,X'',NULL,NULL,0,0,0,NULL,NULL);
INSERT INTO "players" VALUES('player_0664140a4103e3cc1d99b6fb71f49c','app_0664140a391f6d1dce4c57b606e36f','d:7a9a65a03991e4d93095e70d761ce579be862ed61f977220f02812d504180ae9','Guest 1482',0,0,0,5,1798887094420,X'67756573742031343832',NULL,NULL,0,0,0,NULL,NULL);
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
INSERT INTO "prices" VALUES('app_0664140a37b9741b99b56debadd60a','bomb',20);
INSERT INTO "prices" VALUES('app_0664140a37b9741b99b56debadd60a','colour_clear',30);
INSERT INTO "prices" VALUES('app_0664140a37b9741b99b56debadd60a','continue',40);
INSERT INTO "prices" VALUES('app_0664140a37b9741b99b56debadd60a','extra_moves',25);
INSERT INTO "prices" VALUES('app_0664140a37b9741b99b56debadd60a','shuffle',10);
INSERT INTO "prices" VALUES('app_0664140a391f6d1dce4c57b606e36f','bomb',3);
INSERT INTO "prices" VALUES('app_0664140a391f6d1dce4c57b606e36f','gold-board',1);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	revision BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798887098668,0);
CREATE TABLE receipts (
	id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	status INTEGER NOT NULL, 
	body BLOB NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "receipts" VALUES('79035fd7bbb911f46eda410492cc40be324edc74','player_0664140a393fd72ea15fabc506458e','6cfa2b45cef5d7419ea63e5e44d2d853e8955a84',201,X'7B226974656D73223A7B22636F696E73223A31307D7D',1798887094200);
INSERT INTO "receipts" VALUES('9bb3343a316cb4c564f03896447b1f2343b32c46','','44136fa355b3678a1146ad16f7e8649e94fb4fc2',200,X'2222',1798887094555);
INSERT INTO "receipts" VALUES('17ccf396ffeca5d43afc625114e8c01182fa5339','','44136fa355b3678a1146ad16f7e8649e94fb4fc2',200,X'2222',1798887094681);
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
INSERT INTO "reports" VALUES('report_0664140a4156b82b7a0d4214435dfa','app_0664140a391f6d1dce4c57b606e36f','player_0664140a4103e3cc1d99b6fb71f49c','player_0664140a393fd72ea15fabc506458e',NULL,'player','complaint','Stalls','{"match_ids":[]}','open',NULL,'player_0664140a4103e3cc1d99b6fb71f49c player complaint player_0664140a393fd72ea15fabc506458e',1798887094441,NULL);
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
INSERT INTO "runs" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','app_0664140a391f6d1dce4c57b606e36f/today/2027-01-02','match_0664140a4199d0408949b682c5556b',1798887094471);
CREATE TABLE seats (
	player_id TEXT NOT NULL, 
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	joined BOOLEAN NOT NULL, 
	version INTEGER NOT NULL, 
	ended_at BIGINT NOT NULL, 
	PRIMARY KEY (player_id, match_id)
);
INSERT INTO "seats" VALUES('player_0664140a393fd72ea15fabc506458e','match_0664140a3dbab4b3dd3c0c5cf2d9e7',0,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_0664140a393fd72ea15fabc506458e','match_0664140a3def1edda0ede847e12052',0,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_0664140a393fd72ea15fabc506458e','match_0664140a3eb89c552cd6c4a9884ee6',0,1,1,1798887094274);
INSERT INTO "seats" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','match_0664140a3eb89c552cd6c4a9884ee6',1,1,1,1798887094274);
INSERT INTO "seats" VALUES('player_0664140a393fd72ea15fabc506458e','match_0664140a3ee52c7daa4d5ada851361',0,1,1,1798887094316);
INSERT INTO "seats" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','match_0664140a3ee52c7daa4d5ada851361',1,1,1,1798887094316);
INSERT INTO "seats" VALUES('player_0664140a393fd72ea15fabc506458e','match_0664140a3f08c3214d5b6e6b02477e',0,1,1,1798887094295);
INSERT INTO "seats" VALUES('player_0664140a3952594cb0b0ce0bc18add','match_0664140a3f08c3214d5b6e6b02477e',1,1,1,1798887094295);
INSERT INTO "seats" VALUES('player_0664140a393fd72ea15fabc506458e','match_0664140a3f43d3b2b6f4b32e65cd1a',0,1,1,1798887094311);
INSERT INTO "seats" VALUES('player_0664140a3958622617dbef0cd358da','match_0664140a3f43d3b2b6f4b32e65cd1a',1,1,1,1798887094311);
INSERT INTO "seats" VALUES('player_0664140a4103e3cc1d99b6fb71f49c','match_0664140a410edcde55d856a2131481',0,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','match_0664140a4199d0408949b682c5556b',0,1,1,1798887094477);
INSERT INTO "seats" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','match_0664140a4277a7d21106cdb790e92b',0,1,1,1798887094583);
INSERT INTO "seats" VALUES('player_0664140a4103e3cc1d99b6fb71f49c','match_0664140a4277a7d21106cdb790e92b',1,1,1,1798887094583);
INSERT INTO "seats" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','match_0664140a44c34fcb4287ae84680332',0,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_0664140a4103e3cc1d99b6fb71f49c','match_0664140a44c34fcb4287ae84680332',1,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_0664140a393fd72ea15fabc506458e','match_0664140a464dc54d7ed3cec98fd7cb',0,1,1,9007199254740992);
INSERT INTO "seats" VALUES('player_0664140a394ba4ef9730f9f13fe7e5','match_0664140a464dc54d7ed3cec98fd7cb',1,1,1,9007199254740992);
CREATE TABLE shared_seeds (
	id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	deal BLOB NOT NULL, 
	closes_at BIGINT NOT NULL, 
	released_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "shared_seeds" VALUES('app_0664140a391f6d1dce4c57b606e36f/today/2027-01-02','app_0664140a391f6d1dce4c57b606e36f/today',X'0A067375646F6B7510011A297B22646966666963756C7479223A226D656469756D222C226D61785F636C65617273223A323030307D2220A4133E4344F57E6543161E80CF8F5B52A6A9918B580D46AE8D6C5984826A5D8C28013001',1798934400000,NULL);
CREATE TABLE staff_accounts (
	email TEXT NOT NULL, 
	password_hash TEXT NOT NULL, 
	totp_secret TEXT, 
	totp_step BIGINT NOT NULL, 
	PRIMARY KEY (email)
);
INSERT INTO "staff_accounts" VALUES('viewer-985550b0@example.org','$argon2id$v=19$m=19456,t=2,p=1$wjHm79HpWgo9dGWTtxKnRQ$9D1ZR7jvhFsrGa1/hNviuSgwfL306hyzVqfQilOyxoc',NULL,0);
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
INSERT INTO "staff_sessions" VALUES('948a4c3511e032393795400675c1343406f2cc937008cadc900817196fce35f7','staff_0664140a45bac9acd422f1c1d001f6',1798930294763);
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
INSERT INTO "steps" VALUES('match_0664140a3dbab4b3dd3c0c5cf2d9e7',1,1798887094206,NULL,NULL,'{"status":"active","seats":[{"player":"player_0664140a393fd72ea15fabc506458e"}],"to_act":[0],"timing":{"since":1798887094206},"phase_since":1,"moved":[0],"started_at":1798887094206}','[["{\"type\":\"started\",\"seat\":null}",[],""]]',X'010CE4BEBF9AAA626561642D6D61746368010183A56D6F7665730CA6746172676574CD01F4A573746F7265C390C420993927923695FD07845224DBFCFC3C22C504F940EBBF6D030E4511D80D18468931A0C085A5626F617264D93142475252425947474742475250504259504250594747424750525259424247425250524747524242525259475959505250A573636F726500AA6D6F7665735F6C6566740CAD626F6F73746572735F6C6566740AA6736372697074A0');
INSERT INTO "steps" VALUES('match_0664140a3dbab4b3dd3c0c5cf2d9e7',2,1798887094214,0,'{"seat":0,"move":{"type":"bomb","at":"d4"},"by":"player","digest":"e2330f64e0aa2e6f","item":"bomb"}','{"status":"active","seats":[{"player":"player_0664140a393fd72ea15fabc506458e"}],"to_act":[0],"timing":{"since":1798887094214,"elapsed_ms":8},"phase_since":2,"moved":[2],"started_at":1798887094206}','[["{\"type\":\"wave\",\"seat\":0,\"combo\":1,\"cleared\":[\"c3\",\"d3\",\"e3\",\"c4\",\"d4\",\"e4\",\"c5\",\"d5\",\"e5\"],\"points\":90,\"refills\":\"GGBPBPBRP\",\"board\":[\"YGBPPRP\",\"GGGBRRR\",\"BBGPBPR\",\"GBYYPRY\",\"BYRBBYG\",\"GGBGRPP\",\"BGRRBYG\"]}",[],""],["{\"type\":\"wave\",\"seat\":0,\"combo\":2,\"cleared\":[\"a6\",\"b6\",\"c6\",\"e6\",\"f6\",\"g6\"],\"points\":120,\"refills\":\"YPRGGY\",\"board\":[\"YPRPGGY\",\"YGBBPRP\",\"BBGPBPR\",\"GBYYPRY\",\"BYRBBYG\",\"GGBGRPP\",\"BGRRBYG\"]}",[],""]]',X'01CBE9BE7F9AAA626561642D6D61746368010183A56D6F7665730CA6746172676574CD01F4A573746F7265C390C420993927923695FD07845224DBFCFC3C22C504F940EBBF6D030E4511D80D18468940A0C085A5626F617264D93142475252425947474742475250504259524242594747425959505259424247504250525947424250525059505250474759A573636F7265CCD2AA6D6F7665735F6C6566740CAD626F6F73746572735F6C65667409A6736372697074A0');
INSERT INTO "steps" VALUES('match_0664140a3def1edda0ede847e12052',1,1798887094251,NULL,NULL,'{"status":"active","seats":[{"player":"player_0664140a393fd72ea15fabc506458e"}],"to_act":[0],"timing":{"since":1798887094251},"phase_since":1,"moved":[0],"started_at":1798887094251}','[["{\"type\":\"started\",\"seat\":null}",[],""]]',X'01CA40C8C49AA6747269766961010184A47061636BA47175697AA5636F756E7401A863617465676F7279C0AA646966666963756C7479C090C420572BD277203A08D4D01E6762DDBEECC2BF50DC5868F1C68D77C8730519C89A9704D94038323434303636326366306233393431366233623433653366343336363439313763393434613735346236663831353633623864623165316162376339363436C086A6636F6D696E6790A87175657374696F6E85A474657874AE576861742069732032202B20323FA76F7074696F6E7394A133A134A135A23232A6616E7377657201A863617465676F7279C0A46E6F7465C0A8616E73776572656400A673747265616B00A573636F726500A46C617374C0');
INSERT INTO "steps" VALUES('match_0664140a3eb89c552cd6c4a9884ee6',2,1798887094274,NULL,'{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}','{"status":"finished","seats":[{"player":"player_0664140a393fd72ea15fabc506458e"},{"player":"player_0664140a394ba4ef9730f9f13fe7e5","status":"left"}],"timing":{"since":1798887094274,"elapsed_ms":3,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798887094271,"ended_at":1798887094274,"unattended_moves":1}','[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]',X'01D0B909039AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D6974649101C420D21FA03E415CC78092DF98F734BA0F3ED3B6499B5FA825FF8949AA299A17126300A083A572616E6B73920102A673636F726573920000A6726561736F6EA872657369676E656486A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_0664140a3f08c3214d5b6e6b02477e',2,1798887094295,NULL,'{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}','{"status":"finished","seats":[{"player":"player_0664140a393fd72ea15fabc506458e"},{"player":"player_0664140a3952594cb0b0ce0bc18add","status":"left"}],"timing":{"since":1798887094295,"elapsed_ms":3,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798887094292,"ended_at":1798887094295,"unattended_moves":1}','[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]',X'01106145939AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D6974649101C420420FA3CC69B579978C0816FF6982D07A9890B3D9DAB039EA598D2E44344519A200A083A572616E6B73920102A673636F726573920000A6726561736F6EA872657369676E656486A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_0664140a3f43d3b2b6f4b32e65cd1a',2,1798887094311,NULL,'{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}','{"status":"finished","seats":[{"player":"player_0664140a393fd72ea15fabc506458e"},{"player":"player_0664140a3958622617dbef0cd358da","status":"left"}],"timing":{"since":1798887094311,"elapsed_ms":4,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798887094307,"ended_at":1798887094311,"unattended_moves":1}','[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]',X'01344D2AEB9AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D6974649101C42066E365851E732189A041CD3E6712CE14777C4C9AA2296C575B5C283DD74A8D5800A083A572616E6B73920102A673636F726573920000A6726561736F6EA872657369676E656486A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_0664140a3ee52c7daa4d5ada851361',3,1798887094316,NULL,NULL,'{"status":"finished","seats":[{"player":"player_0664140a393fd72ea15fabc506458e"},{"player":"player_0664140a394ba4ef9730f9f13fe7e5","status":"left"}],"timing":{"since":1798887094286,"elapsed_ms":4,"remaining_ms":[60000,60000]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798887094282,"ended_at":1798887094286,"void_reason":"A test","unattended_moves":1}','[["{\"type\":\"voided\",\"seat\":null,\"reason\":\"A test\"}",[],""]]',X'01075852109AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D6974649101C4209DB5721B55A9207405AE94C78483DC3470630AEE8E23322C3D53CF1187C9247C00A083A572616E6B73920102A673636F726573920000A6726561736F6EA872657369676E656486A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_0664140a410edcde55d856a2131481',1,1798887094425,NULL,NULL,'{"status":"waiting","seats":[{"player":"player_0664140a4103e3cc1d99b6fb71f49c"},{"status":"open"}]}','[]',X'');
INSERT INTO "steps" VALUES('match_0664140a4199d0408949b682c5556b',2,1798887094477,NULL,'{"seat":null,"move":{"type":"leave","seat":0,"reason":"resigned"},"by":"platform"}','{"status":"finished","seats":[{"player":"player_0664140a394ba4ef9730f9f13fe7e5","status":"left"}],"timing":{"since":1798887094477,"elapsed_ms":6,"remaining_ms":[1799994]},"phase_since":2,"moved":[0],"result":{"ranks":[1],"scores":[0],"reason":"resigned"},"started_at":1798887094471,"ended_at":1798887094477,"unattended_moves":1}','[["{\"type\":\"leave\",\"seat\":0,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1],\"scores\":[0],\"reason\":\"resigned\"}}",[],""]]',X'017F60744B9AA67375646F6B75010182AA646966666963756C7479A66D656469756DAA6D61785F636C65617273CD07D09100C420A4133E4344F57E6543161E80CF8F5B52A6A9918B580D46AE8D6C5984826A5D8CCCB9A083A572616E6B739101A673636F7265739100A6726561736F6EA872657369676E656482A5736865657484A6676976656E73D951322E2E382E393435372E2E392E3734332E2E2E37332E2E2E2E2E392E3135332E2E372E362E2E2E2E2E2E2E312E2E2E322E2E352E2E33362E2E2E38312E2E2E31352E2E2E333237382E2E2E352E2E36342EA5626F617264D951322E2E382E393435372E2E392E3734332E2E2E37332E2E2E2E2E392E3135332E2E372E362E2E2E2E2E2E2E312E2E2E322E2E352E2E33362E2E2E38312E2E2E31352E2E2E333237382E2E2E352E2E36342EA872656A656374656480AB636C656172735F6C656674CD07D0A8736F6C7574696F6ED951323631383339343537353839313734333632343733323536313839393135333438373236383336373932353134373432363135383933363237343831393335313534393633323738333938353237363431');
INSERT INTO "steps" VALUES('match_0664140a4277a7d21106cdb790e92b',2,1798887094583,NULL,'{"seat":null,"move":{"type":"leave","seat":1,"reason":"resigned"},"by":"platform"}','{"status":"finished","seats":[{"player":"player_0664140a394ba4ef9730f9f13fe7e5"},{"player":"player_0664140a4103e3cc1d99b6fb71f49c","status":"left"}],"timing":{"since":1798887094583,"elapsed_ms":33,"remaining_ms":[60000,60000],"show_by":[60000,0]},"phase_since":2,"moved":[0,0],"result":{"ranks":[1,2],"scores":[0,0],"reason":"resigned"},"started_at":1798887094550,"ended_at":1798887094583,"unattended_moves":1}','[["{\"type\":\"leave\",\"seat\":1,\"reason\":\"resigned\"}",[],""],["{\"type\":\"finished\",\"seat\":null,\"result\":{\"ranks\":[1,2],\"scores\":[0,0],\"reason\":\"resigned\"}}",[],""]]',X'01A8E3BBFE9AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D6974649101C420769839E89515CB4F6CE99576F09A2E6CFDC036689CCDC8A9679CBB405C0C8B3100A083A572616E6B73920102A673636F726573920000A6726561736F6EA872657369676E656486A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_0664140a44c34fcb4287ae84680332',1,1798887094680,NULL,NULL,'{"status":"active","seats":[{"player":"player_0664140a394ba4ef9730f9f13fe7e5"},{"player":"player_0664140a4103e3cc1d99b6fb71f49c"}],"to_act":[0],"timing":{"since":1798887094680,"remaining_ms":[60000,60000],"running":[0],"show_by":[60000,0]},"phase_since":1,"moved":[0,0],"started_at":1798887094680}','[["{\"type\":\"started\",\"seat\":null}",[],""]]',X'01A396E0F59AA56F77617265010282AB72657065746974696F6E7302B06E6F5F636170747572655F6C696D69746490C420DF1C44632BB3BCC4F7C836875BA38637752F017AD7C1D02571B61D57D119AB7300A0C086A4706974739C040404040404040404040404A673746F726573920000A47475726E00A5717569657400A47365656EC40D04040404040404040404040431A6656E64696E67A0');
INSERT INTO "steps" VALUES('match_0664140a464dc54d7ed3cec98fd7cb',1,1798887094769,NULL,NULL,'{"status":"active","seats":[{"player":"player_0664140a393fd72ea15fabc506458e"},{"player":"player_0664140a394ba4ef9730f9f13fe7e5"}],"to_act":[0],"timing":{"since":1798887094769,"remaining_ms":[60000,60000],"running":[0]},"phase_since":1,"moved":[0,0],"started_at":1798887094769}','[["{\"type\":\"started\",\"seat\":null}",[],""]]',X'010396D6AD9AAB7469632D7461632D746F6501028090C42027A06FAB6881264BDA6CE08B3414EE016AA811B77F68C1EA0C1EA72948B19CFD00A0C082A5626F61726480A47475726E00');
INSERT INTO "steps" VALUES('match_0664140a464dc54d7ed3cec98fd7cb',2,1798887094772,0,'{"seat":0,"move":{"type":"place","at":"a1"},"by":"player","digest":"062da183df8eb551"}','{"status":"active","seats":[{"player":"player_0664140a393fd72ea15fabc506458e"},{"player":"player_0664140a394ba4ef9730f9f13fe7e5"}],"to_act":[1],"timing":{"since":1798887094772,"elapsed_ms":3,"remaining_ms":[60000,60000],"running":[1]},"phase_since":2,"moved":[2,0],"started_at":1798887094769}','[["{\"type\":\"place\",\"seat\":0,\"at\":\"a1\"}",[],""]]',X'016E786F3E9AAB7469632D7461632D746F6501028090C42027A06FAB6881264BDA6CE08B3414EE016AA811B77F68C1EA0C1EA72948B19CFD00A0C082A5626F61726481A2613100A47475726E01');
INSERT INTO "steps" VALUES('match_0664140a464dc54d7ed3cec98fd7cb',3,1798887094777,NULL,NULL,'{"status":"active","seats":[{"player":"player_0664140a393fd72ea15fabc506458e"},{"player":"player_0664140a394ba4ef9730f9f13fe7e5"}],"to_act":[1],"timing":{"since":1798887094772,"elapsed_ms":3,"remaining_ms":[60000,60000],"running":[1]},"phase_since":2,"moved":[2,0],"draw_offer":{"seat":0,"accepted":[0]},"offered":[0],"started_at":1798887094769}','[["{\"type\":\"draw_offered\",\"seat\":0}",[],""]]',X'016E786F3E9AAB7469632D7461632D746F6501028090C42027A06FAB6881264BDA6CE08B3414EE016AA811B77F68C1EA0C1EA72948B19CFD00A0C082A5626F61726481A2613100A47475726E01');
CREATE TABLE used_references (
	app_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	player_id TEXT, 
	digest TEXT, 
	answer TEXT, 
	PRIMARY KEY (app_id, hash)
);
INSERT INTO "used_references" VALUES('app_0664140a391f6d1dce4c57b606e36f','4b08242598e89818f98b9cf7ec0d8ee9033be2c56e579847b0d60b6db516f746','player_0664140a393fd72ea15fabc506458e','78dbba51e81ddbdd8228f42bf1a556dce777b4fea015528b2504f67f5e8b1163','{"items":{"bomb":1,"coins":4,"gold-board":1}}');
INSERT INTO "used_references" VALUES('app_0664140a391f6d1dce4c57b606e36f','cbd669c7230ed1a85d55fa09732ff60dbdc138bbf9ada579330d9004171ceff9','player_0664140a394ba4ef9730f9f13fe7e5','b2484ef80effc1128a2e7fd97636819ca113ed753737a905dd797ab6095ab392','null');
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
INSERT INTO "webhooks" VALUES('webhook_0664140a396308d710b01cbcd8446c','app_0664140a391f6d1dce4c57b606e36f','http://127.0.0.1:45817/hook','whsec_7kCyPl4myfs9Bw+AgLGS/SoqQSZCwNt5DFIKw3HETZ4=','match.finished',1798887093920,0,NULL);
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
