BEGIN TRANSACTION;
CREATE TABLE addresses (
	platform VARCHAR NOT NULL, 
	chat VARCHAR NOT NULL, 
	topic VARCHAR NOT NULL, 
	table_id INTEGER NOT NULL, 
	CONSTRAINT pk_addresses PRIMARY KEY (platform, chat, topic), 
	CONSTRAINT fk_addresses_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "addresses" VALUES('test','western','',1);
INSERT INTO "addresses" VALUES('test','sea','',2);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE allowances (
	chat VARCHAR NOT NULL, 
	member VARCHAR NOT NULL, 
	since DATETIME NOT NULL, 
	used INTEGER NOT NULL, 
	CONSTRAINT pk_allowances PRIMARY KEY (chat, member)
);
CREATE TABLE choices (
	id VARCHAR NOT NULL, 
	table_id INTEGER, 
	command VARCHAR NOT NULL, 
	once BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_choices PRIMARY KEY (id), 
	CONSTRAINT fk_choices_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "choices" VALUES('1cpO7v_dK03if-__',1,'/game hero Jimena',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('pTiw9p35nKfeBOYl',1,'/game hero Silas',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('Hi5-a2zD7glG-CRG',1,'/game hero Tobías',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('9taO0bz79-s4IZsj',1,'/game hero Odile',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('G6ToqtATMZtLN0cT',1,'/as Beto away back',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('FVMoEDZ7QBW1SVBH',1,'/gamble join #18',0,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('5xc9v6ng0Oi9XzrC',1,'/aim Beto #19',0,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('ZuS6u3m1QniQogW1',1,'/aim Ghost #19',0,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('YG3D5OXx0fh-i9i-',1,'/aim Bandit 4 #19',0,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('No3lxW7oG83UB9qB',1,'/benny reroll #19',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('_6ZVGrHUEjFo_9eJ',1,'/benny reroll #19',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('R4cOyY4CUPml7PYF',1,'/benny reroll #21',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('REZq_5nujXZk1esc',1,'/as Ana ask #22',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('9UIJ0J7xi357oks0',1,'/soak Ana #23',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('Sjt0wQiFYydN3Vu3',1,'/accept Ana #23',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('N7zUzojOi0NYH0FO',2,'/game hero Leonor',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('JULdo0a9WrHd97pT',2,'/game hero Gaspar',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('dFqwbnrfBoeY1uND',2,'/game hero Nerea',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('jDvucyJWVQLzpatV',2,'/game hero Fermín',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('m6JKHhUivm6LTB_W',2,'/vs Morris brawn Beto brawn',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('sOZoh0lOV_EUYmOl',2,'/drama roll #8',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('X-1xC_9GL9Ekfass',2,'/drama roll #8',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('UwThakcZtGwQRAtL',2,'/kill Wilson confirm #11',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('Ktp_imnuvnSi4VZI',2,'/kill Wilson roll #11',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('MxErdR6aeYSAauqf',2,'/kill Wilson no #11',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('vB-Ewq4UiIo_wRAz',1,'/soak Ana #23',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('FwImSDfYmmJhO8r9',1,'/accept Ana #23',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('QubxV47yr1LDdlmD',1,'/as Ana ask #22',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('xjUPu5j49Jo3XONH',2,'/kill Wilson confirm #11',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('L_qMy0L7RTLrjjt4',2,'/kill Wilson roll #11',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('_g2I0X6xK-VkYyLp',2,'/kill Wilson no #11',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('kN_XQlgw5GkcYL64',2,'/kill Wilson confirm #11',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('EkpnPZLUXoO72Xiz',2,'/kill Wilson roll #11',1,'2030-01-07 12:00:00.000000');
INSERT INTO "choices" VALUES('_VxcURMkpvOSDBLR',2,'/kill Wilson no #11',1,'2030-01-07 12:00:00.000000');
CREATE TABLE drafts (
	id VARCHAR NOT NULL, 
	platform VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	language VARCHAR, 
	command VARCHAR NOT NULL, 
	at_table BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_drafts PRIMARY KEY (id)
);
CREATE TABLE inbox (
	platform VARCHAR NOT NULL, 
	chat VARCHAR NOT NULL, 
	message VARCHAR NOT NULL, 
	wordings VARCHAR NOT NULL, 
	refused BOOLEAN NOT NULL, 
	received_at DATETIME NOT NULL, 
	CONSTRAINT pk_inbox PRIMARY KEY (platform, chat, message)
);
INSERT INTO "inbox" VALUES('test','western','0','3a633797cbf8f162 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','1','ea84bb0a94b40e75 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','2','2bc4defedcd1795e ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','3','d77a1b99c79fc26f ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','4','a7c6ec59b6380a8d ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','gm','5','6ecb9cf5d5f22e5e ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','6','473d25ed8e0a99b4 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','7','4ae63671dfc27e65 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','8','59f36e5197a9987a ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','9','6824a8e0a0de3199 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','10','410d108170ba60fb ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','11','1a9e257525a0f467 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','12','75a2712b32642d0d ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','13','3650915c2a1510f1 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','14','ff835a92a8b3ef39 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','15','1e959b685f55d8fb ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','16','681745ca83770107 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','17','64dc38fb83cd27ef ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','18','5e71ee326191fcde ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','19','deea74a9bfb3f734 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','20','64a235af31aeddec ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','21','19e80a6c2bee6e8f ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','22','310d627c10621a10 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','sea','23','fc5561abfe087e19 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','sea','24','bcbbf0222cf18cbf ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','sea','25','642942b4af015b76 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','sea','26','ea12deefca745123 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','sea','27','e16b4c38185e4072 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','sea','28','aa7f1d31dbc74525 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','sea','29','0a41d5016131d4cf ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','sea','30','5c0ebac0a8b5474b ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','sea','31','bc8e368dfe69e77a ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','sea','32','99da0cf9aff9a900 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','sea','33','20d3aacb27d2c09f ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','34','cf41e8345b6e54a3 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','western','35','87da78c8dd93ea3d ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','sea','36','cf41e8345b6e54a3 ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','sea','37','87da78c8dd93ea3d ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','sea','38','eab05009e0fca74b ',0,'2030-01-07 12:00:00.000000');
INSERT INTO "inbox" VALUES('test','sea','39','87da78c8dd93ea3d ',0,'2030-01-07 12:00:00.000000');
CREATE TABLE log (
	table_id INTEGER NOT NULL, 
	number INTEGER NOT NULL, 
	at DATETIME NOT NULL, 
	actor VARCHAR NOT NULL, 
	actor_name VARCHAR NOT NULL, 
	by_gm BOOLEAN NOT NULL, 
	secret BOOLEAN NOT NULL, 
	standing VARCHAR NOT NULL, 
	summary JSON NOT NULL, 
	dice JSON NOT NULL, 
	rollers JSON NOT NULL, 
	changes JSON, 
	CONSTRAINT pk_log PRIMARY KEY (table_id, number), 
	CONSTRAINT ck_log_standing CHECK (standing IN ('in_force', 'undone', 'undoing')), 
	CONSTRAINT fk_log_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "log" VALUES(1,1,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"say":"table-about","with":{"game":{"say":"swade-name","with":{}},"gms":{"join":", ","parts":["gm"]}}}]}','{}','[]','{"changes":{"before":{"setup/":[1,{"language":"en","game":null,"gms":[],"options":{},"pace":{"minutes":0,"quiet":null,"zone":"UTC"}}]},"pools":{"gm/bennies":1}},"used":["setup/"],"replays":[]}');
INSERT INTO "log" VALUES(1,2,'2030-01-07 12:00:00.000000','test:ana','ana',0,0,'in_force','{"join":" · ","parts":[{"say":"sheet-made","with":{"name":{"join":", ","parts":["Ana"]}}}]}','{}','[]','{"changes":{"before":{"character/0000002.001":null,"playing/test:ana":null,"swade.sheet/0000002.001":null},"pools":{"0000002.001/bennies":1,"0000002.001/money":10000}},"used":["character/0000002.001","playing/test:ana","swade.condition/0000002.001","swade.sheet/0000002.001"],"replays":[]}');
INSERT INTO "log" VALUES(1,3,'2030-01-07 12:00:00.000000','test:beto','beto',0,0,'in_force','{"join":" · ","parts":[{"say":"sheet-made","with":{"name":{"join":", ","parts":["Beto"]}}}]}','{}','[]','{"changes":{"before":{"character/0000003.001":null,"playing/test:beto":null,"swade.sheet/0000003.001":null},"pools":{"0000003.001/bennies":1,"0000003.001/money":5000}},"used":["character/0000003.001","playing/test:beto","swade.condition/0000003.001","swade.sheet/0000003.001"],"replays":[]}');
INSERT INTO "log" VALUES(1,4,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"say":"sheet-made","with":{"name":{"join":", ","parts":["Bart"]}}}]}','{}','[]','{"changes":{"before":{"character/0000004.001":null,"swade.sheet/0000004.001":null},"pools":{"0000004.001/money":20000}},"used":["character/0000004.001","swade.condition/0000004.001","swade.sheet/0000004.001"],"replays":[]}');
INSERT INTO "log" VALUES(1,5,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"say":"sheet-made","with":{"name":{"join":", ","parts":["Bandit 1","Bandit 2","Bandit 3","Bandit 4"]}}}]}','{}','[]','{"changes":{"before":{"character/0000005.001":null,"character/0000005.002":null,"character/0000005.003":null,"character/0000005.004":null,"swade.sheet/0000005.001":null,"swade.sheet/0000005.002":null,"swade.sheet/0000005.003":null,"swade.sheet/0000005.004":null},"pools":{}},"used":["character/0000005.001","character/0000005.002","character/0000005.003","character/0000005.004","swade.condition/0000005.001","swade.sheet/0000005.001","swade.sheet/0000005.002","swade.sheet/0000005.003","swade.sheet/0000005.004"],"replays":[]}');
INSERT INTO "log" VALUES(1,6,'2030-01-07 12:00:00.000000','test:gm','gm',1,1,'in_force','{"join":" · ","parts":[{"secret":{"say":"sheet-made","with":{"name":{"join":", ","parts":["Ghost"]}}},"instead":null,"owner":null}]}','{}','[]','{"changes":{"before":{"character/0000006.001":null,"swade.sheet/0000006.001":null},"pools":{}},"used":["character/0000006.001","swade.condition/0000006.001","swade.sheet/0000006.001"],"replays":[]}');
INSERT INTO "log" VALUES(1,7,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"join":"","parts":["⚙️ ",{"say":"table-option","with":{"name":{"say":"swade-option-deck","with":{}},"value":{"say":"swade-value-french","with":{}},"about":{"say":"swade-option-deck.about","with":{}},"values":{"join":" | ","parts":[{"say":"swade-value-spanish","with":{}},{"say":"swade-value-french","with":{}},{"say":"swade-value-d100","with":{}}]}}}]}]}','{}','[]','{"changes":{"before":{"setup/":[1,{"language":"en","game":"swade","gms":["test:gm"],"options":{"swade":{}},"pace":{"minutes":0,"quiet":null,"zone":"UTC"}}]},"pools":{}},"used":["setup/"],"replays":[]}');
INSERT INTO "log" VALUES(1,8,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"join":"","parts":["⚙️ ",{"say":"slow-option-reminders","with":{"value":{"join":" ","parts":["2 h"]}}}]}]}','{}','[]','{"changes":{"before":{"setup/":[1,{"language":"en","game":"swade","gms":["test:gm"],"options":{"swade":{"deck":"french"}},"pace":{"minutes":0,"quiet":null,"zone":"UTC"}}]},"pools":{}},"used":["setup/"],"replays":[]}');
INSERT INTO "log" VALUES(1,9,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"join":"","parts":["⚙️ ",{"say":"slow-option-quiet","with":{"value":"23:00–8:00 Europe/Madrid"}}]}]}','{}','[]','{"changes":{"before":{"setup/":[1,{"language":"en","game":"swade","gms":["test:gm"],"options":{"swade":{"deck":"french"}},"pace":{"minutes":120,"quiet":null,"zone":"UTC"}}]},"pools":{}},"used":["setup/"],"replays":[]}');
INSERT INTO "log" VALUES(1,10,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"join":"","parts":["🗡 ",{"say":"weapon-line","with":{"name":"Gatling","numbers":{"join":" · ","parts":["24/48/96",{"join":"+","parts":["2d8"]},{"say":"swade-piercing","with":{"count":2}},{"say":"swade-rate-of-fire","with":{"count":3}}]}}}]}]}','{}','[]','{"changes":{"before":{"swade.weapons/":null},"pools":{}},"used":["swade.weapons/"],"replays":[]}');
INSERT INTO "log" VALUES(1,11,'2030-01-07 12:00:00.000000','test:ana','ana',0,0,'in_force','{"join":" · ","parts":[{"say":"macro-logged","with":{"name":"aim"}}]}','{}','[]','{"changes":{"before":{"macros/test:ana":null},"pools":{}},"used":["character/0000002.001","macros/test:ana","swade.condition/0000002.001","swade.sheet/0000002.001"],"replays":[]}');
INSERT INTO "log" VALUES(1,12,'2030-01-07 12:00:00.000000','test:beto','beto',0,0,'in_force','{"join":" · ","parts":[{"join":"","parts":["🤖 ","beto"," · ",{"join":"","parts":[{"say":"slow-order-soak.about","with":{}},": ",{"say":"slow-never","with":{}}]}]}]}','{}','[]','{"changes":{"before":{"standing-orders/":null},"pools":{}},"used":["standing-orders/"],"replays":[]}');
INSERT INTO "log" VALUES(1,13,'2030-01-07 12:00:00.000000','test:beto','beto',0,0,'in_force','{"join":" · ","parts":[{"say":"slow-stand-in","with":{"name":"Beto","player":"ana"}}]}','{}','[]','{"changes":{"before":{"away/":null},"pools":{}},"used":["away/"],"replays":[]}');
INSERT INTO "log" VALUES(1,14,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"say":"fight-time-passes","with":{"span":{"join":" ","parts":["2 h"]},"total":{"join":" ","parts":["2 h"]}}}]}','{}','[]','{"changes":{"before":{"clock/":null},"pools":{}},"used":["clock/"],"replays":[{"id":"14.0","name":"swade.time","action":{"start":0,"end":120},"amendments":{"spent":{},"bonus":0,"target":null},"chances":[],"changes":{"before":{},"pools":{}}}]}');
INSERT INTO "log" VALUES(1,15,'2030-01-07 12:00:00.000000','test:beto','beto',0,0,'in_force','{"join":" · ","parts":[{"say":"swade-drinks","with":{"name":"Beto"}}]}','{}','[]','{"changes":{"before":{"swade.condition/0000003.001":null},"pools":{}},"used":["character/0000003.001","swade.condition/0000003.001","swade.sheet/0000003.001"],"replays":[]}');
INSERT INTO "log" VALUES(1,16,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"join":"","parts":["🌫 ",{"join":", ","parts":["Ana"]},": ",{"join":"","parts":["−1 smoke",{"join":"","parts":[" (",{"say":"fight-rounds","with":{"count":3}},")"]}]}]}]}','{}','[]','{"changes":{"before":{"effects/0000002.001":null},"pools":{}},"used":["character/0000002.001","effects/0000002.001"],"replays":[]}');
INSERT INTO "log" VALUES(1,17,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"say":"swade-task","with":{"tokens":0,"needed":4,"round":1,"rounds":3}}]}','{}','[]','{"changes":{"before":{"swade.task/":null},"pools":{}},"used":["swade.task/"],"replays":[]}');
INSERT INTO "log" VALUES(1,18,'2030-01-07 12:00:00.000000','test:ana','ana',0,0,'in_force','{"join":" · ","parts":[{"say":"swade-game-open","with":{"stake":{"say":"pool-money","with":{"whole":"5","cents":"00","round":{"is":"True"}}},"names":{"join":", ","parts":["Ana"]}}}]}','{}','[]','{"changes":{"before":{"swade.gambling/":null},"pools":{}},"used":["character/0000002.001","swade.condition/0000002.001","swade.gambling/","swade.sheet/0000002.001"],"replays":[]}');
INSERT INTO "log" VALUES(1,19,'2030-01-07 12:00:00.000000','test:gm','gm',1,1,'in_force','{"join":" · ","parts":[{"say":"swade-duel","with":{"count":3,"names":{"join":", ","parts":["Beto","Ghost","Bandit 4"]}}}]}','{"stare/0000003.001/1":[[8,2],[6,2]],"stare/0000006.001/1":[[6,2],[6,2]],"stare/0000005.004/1":[[6,2]]}','["0000003.001","0000005.004","0000006.001"]','{"changes":{"before":{"swade.duel/":null},"pools":{}},"used":["character/0000003.001","character/0000005.004","character/0000006.001","swade.condition/0000003.001","swade.condition/0000005.004","swade.condition/0000006.001","swade.duel/","swade.sheet/0000003.001","swade.sheet/0000005.004","swade.sheet/0000006.001"],"replays":[{"id":"19.0","name":"swade.stare","action":{"duellists":[[{"id":"0000003.001","game":"swade","name":"Beto","owner":"test:beto","secret":false,"group":null},"henry",{"holder":"0000003.001","name":"Beto","title":{"say":"swade-stare","with":{}},"notation":"d8!+w","modifiers":[],"label":null,"secret":false,"secret_target":false,"perks":[]}],[{"id":"0000006.001","game":"swade","name":"Ghost","owner":null,"secret":true,"group":null},"colt",{"holder":"0000006.001","name":"Ghost","title":{"say":"swade-stare","with":{}},"notation":"d6!+w","modifiers":[],"label":null,"secret":true,"secret_target":false,"perks":[]}],[{"id":"0000005.004","game":"swade","name":"Bandit 4","owner":null,"secret":false,"group":"Bandit"},"colt",{"holder":"0000005.004","name":"Bandit 4","title":{"say":"swade-stare","with":{}},"notation":"e6","modifiers":[],"label":null,"secret":false,"secret_target":false,"perks":[]}]]},"amendments":{"spent":{},"bonus":0,"target":null},"chances":[{"holder":"0000003.001","purpose":"stare/0000003.001","sort":"roll","failed":false,"barred":null,"free":false},{"holder":"0000006.001","purpose":"stare/0000006.001","sort":"roll","failed":false,"barred":null,"free":false},{"holder":"0000005.004","purpose":"stare/0000005.004","sort":"roll","failed":false,"barred":null,"free":false}],"changes":{"before":{"swade.duel/":null},"pools":{}}}]}');
INSERT INTO "log" VALUES(1,20,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"say":"fight-begins","with":{"names":{"join":", ","parts":["Ana","Beto","Bart","Bandit"]}}},{"say":"fight-round","with":{"number":1}}]}','{"cards/1":[[54,2],[53,2],[52,2],[51,2]]}','[]','{"changes":{"before":{"swade.order/":null,"swade.deck/":null},"pools":{}},"used":["character/0000002.001","character/0000003.001","character/0000004.001","character/0000005.001","character/0000005.002","character/0000005.003","character/0000005.004","swade.deck/","swade.order/"],"replays":[]}');
INSERT INTO "log" VALUES(1,21,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"join":"","parts":[{"join":"","parts":["🎲 ",{"join":" · ","parts":["Bart",{"say":"swade-attack-title","with":{"skill":{"is":"shooting"},"target":{"join":", ","parts":["Beto"]},"weapon":{"say":"swade-weapon-colt","with":{}}}}]}]}," → ",{"join":" · ","parts":[{"join":"\n","parts":[{"say":"roll-against","with":{"total":"2","target":"4","outcome":{"say":"roll-failure","with":{}}}}]}]}]}]}','{"attack1/1":[[8,2],[6,2]]}','["0000004.001"]','{"changes":{"before":{"last-attack/0000004.001":null,"swade.condition/0000003.001":[1,{"wounds":0,"shaken":false,"bleeding":false,"dead":false,"injuries":[],"waiting":[],"asked":0,"started":"","fatigue":0,"drink":{"until":180,"courage":null},"hangover_until":null,"habit":null}]},"pools":{}},"used":["character/0000004.001","last-attack/0000004.001","swade.condition/0000003.001","swade.condition/0000004.001","swade.sheet/0000003.001","swade.sheet/0000004.001"],"replays":[{"id":"21.0","name":"swade.attack","action":{"strikes":[{"attack":{"holder":"0000004.001","name":"Bart","title":{"say":"swade-attack-title","with":{"skill":{"is":"shooting"},"target":{"join":", ","parts":["Beto"]},"weapon":{"say":"swade-weapon-colt","with":{}}}},"notation":"d8!+w","modifiers":[],"label":null,"secret":false,"secret_target":false,"perks":[]},"targets":[{"id":"0000003.001","game":"swade","name":"Beto","owner":"test:beto","secret":false,"group":null}],"damage":{"check":{"holder":"0000004.001","name":"Bart","title":null,"notation":"2d6!+1","modifiers":[],"label":null,"secret":false,"secret_target":false,"perks":[]},"flat":0,"piercing":1,"gritty":true}}]},"amendments":{"spent":{},"bonus":0,"target":null},"chances":[{"holder":"0000004.001","purpose":"attack1","sort":"roll","failed":true,"barred":null,"free":false}],"changes":{"before":{"swade.condition/0000003.001":[1,{"wounds":0,"shaken":false,"bleeding":false,"dead":false,"injuries":[],"waiting":[],"asked":0,"started":"","fatigue":0,"drink":{"until":180,"courage":null},"hangover_until":null,"habit":null}]},"pools":{}}}]}');
INSERT INTO "log" VALUES(1,22,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"say":"slow-asked","with":{"names":{"join":", ","parts":["Ana"]},"roll":{"text":"notice","style":"code"}}}]}','{}','[]','{"changes":{"before":{"request/0000002.001":null},"pools":{}},"used":["character/0000002.001","request/0000002.001","swade.condition/0000002.001","swade.sheet/0000002.001"],"replays":[]}');
INSERT INTO "log" VALUES(1,23,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"say":"swade-wounds-wait","with":{"name":"Ana"}}]}','{}','[]','{"changes":{"before":{"swade.condition/0000002.001":null},"pools":{}},"used":["character/0000002.001","swade.condition/0000002.001","swade.sheet/0000002.001"],"replays":[{"id":"23.0","name":"swade.damage","action":{"victims":[{"id":"0000002.001","game":"swade","name":"Ana","owner":"test:ana","secret":false,"group":null}],"damage":{"check":null,"flat":9,"piercing":0,"gritty":false}},"amendments":{"spent":{},"bonus":0,"target":null},"chances":[],"changes":{"before":{"swade.condition/0000002.001":null},"pools":{}}}]}');
INSERT INTO "log" VALUES(2,1,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"say":"table-about","with":{"game":{"say":"sea-name","with":{}},"gms":{"join":", ","parts":["gm"]}}}]}','{}','[]','{"changes":{"before":{"setup/":[1,{"language":"en","game":null,"gms":[],"options":{},"pace":{"minutes":0,"quiet":null,"zone":"UTC"}}]},"pools":{}},"used":["setup/"],"replays":[]}');
INSERT INTO "log" VALUES(2,2,'2030-01-07 12:00:00.000000','test:ana','ana',0,0,'in_force','{"join":" · ","parts":[{"say":"sheet-made","with":{"name":{"join":", ","parts":["Morris"]}}}]}','{}','[]','{"changes":{"before":{"character/0000002.001":null,"playing/test:ana":null,"sea.sheet/0000002.001":null},"pools":{"0000002.001/drama":2}},"used":["character/0000002.001","playing/test:ana","sea.condition/0000002.001","sea.sheet/0000002.001"],"replays":[]}');
INSERT INTO "log" VALUES(2,3,'2030-01-07 12:00:00.000000','test:beto','beto',0,0,'in_force','{"join":" · ","parts":[{"say":"sheet-made","with":{"name":{"join":", ","parts":["Beto"]}}}]}','{}','[]','{"changes":{"before":{"character/0000003.001":null,"playing/test:beto":null,"sea.sheet/0000003.001":null},"pools":{"0000003.001/drama":1}},"used":["character/0000003.001","playing/test:beto","sea.condition/0000003.001","sea.sheet/0000003.001"],"replays":[]}');
INSERT INTO "log" VALUES(2,4,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"say":"sheet-made","with":{"name":{"join":", ","parts":["Wilson"]}}}]}','{}','[]','{"changes":{"before":{"character/0000004.001":null,"sea.sheet/0000004.001":null},"pools":{}},"used":["character/0000004.001","sea.condition/0000004.001","sea.sheet/0000004.001"],"replays":[]}');
INSERT INTO "log" VALUES(2,5,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"say":"sheet-made","with":{"name":{"join":", ","parts":["Soldiers"]}}}]}','{}','[]','{"changes":{"before":{"character/0000005.001":null,"sea.sheet/0000005.001":null},"pools":{}},"used":["character/0000005.001","sea.condition/0000005.001","sea.sheet/0000005.001"],"replays":[]}');
INSERT INTO "log" VALUES(2,6,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"join":"","parts":["🗡 ",{"say":"weapon-line","with":{"name":"cutlass","numbers":{"join":" · ","parts":["M+2k2",{"say":"sea-with-skill","with":{"skill":{"say":"sea-skill-fencing","with":{}}}}]}}}]}]}','{}','[]','{"changes":{"before":{"sea.weapons/":null},"pools":{}},"used":["sea.weapons/"],"replays":[]}');
INSERT INTO "log" VALUES(2,7,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"say":"sea-guards","with":{"name":"Soldiers","master":"Wilson","bonus":{"say":"sea-guard-bonus","with":{"bonus":12}}}}]}','{}','[]','{"changes":{"before":{"sea.guards/":null},"pools":{}},"used":["character/0000004.001","character/0000005.001","sea.condition/0000004.001","sea.condition/0000005.001","sea.guards/","sea.sheet/0000004.001","sea.sheet/0000005.001"],"replays":[]}');
INSERT INTO "log" VALUES(2,8,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"say":"sea-tie","with":{"difficulty":20}}]}','{"side1":[[10,2],[10,2],[10,2]],"side2":[[10,2],[10,2]]}','["0000002.001","0000003.001"]','{"changes":{"before":{"sea.contest/0000002.001+0000003.001":null},"pools":{}},"used":["character/0000002.001","sea.condition/0000002.001","sea.condition/0000003.001","sea.contest/0000002.001+0000003.001","sea.sheet/0000002.001","sea.sheet/0000003.001"],"replays":[{"id":"8.0","name":"sea.opposed","action":{"checks":[{"holder":"0000002.001","name":"Morris","title":{"join":" · ","parts":[{"join":" + ","parts":[{"say":"sea-trait-brawn","with":{}}]},{"text":"3k3","style":"code"}]},"notation":"3k3 tn15","modifiers":[],"label":null,"secret":false,"secret_target":false,"perks":["unnamed"]},{"holder":"0000003.001","name":"Beto","title":{"join":" · ","parts":[{"join":" + ","parts":[{"say":"sea-trait-brawn","with":{}}]},{"text":"2k2","style":"code"}]},"notation":"2k2 tn15","modifiers":[],"label":null,"secret":false,"secret_target":false,"perks":["unnamed"]}],"contest":{"difficulty":15,"rivals":["0000002.001","0000003.001"],"command":"Morris brawn Beto brawn","surprise":false},"rule":"escalate","unwary":[]},"amendments":{"spent":{},"bonus":0,"target":null},"chances":[{"holder":"0000002.001","purpose":"side1","sort":"roll","failed":true,"barred":null,"free":false},{"holder":"0000003.001","purpose":"side2","sort":"roll","failed":true,"barred":null,"free":false}],"changes":{"before":{"sea.contest/0000002.001+0000003.001":null},"pools":{}}}]}');
INSERT INTO "log" VALUES(2,9,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"say":"fight-begins","with":{"names":{"join":", ","parts":["Morris","Beto","Wilson","Soldiers"]}}},{"say":"fight-round","with":{"number":1}}]}','{"initiative/0000002.001":[[10,2],[10,2]],"initiative/0000003.001":[[10,2]],"initiative/0000004.001":[[10,2],[10,2]],"initiative/0000005.001":[[10,2],[10,2]]}','[]','{"changes":{"before":{"sea.order/":null},"pools":{}},"used":["sea.order/"],"replays":[]}');
INSERT INTO "log" VALUES(2,10,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"join":"","parts":["✏️ ",{"join":", ","parts":["Wilson"]},": ","dramatic 4"]}]}','{}','[]','{"changes":{"before":{"sea.condition/0000004.001":null},"pools":{}},"used":["character/0000004.001","sea.condition/0000004.001","sea.sheet/0000004.001"],"replays":[]}');
INSERT INTO "log" VALUES(2,11,'2030-01-07 12:00:00.000000','test:gm','gm',1,0,'in_force','{"join":" · ","parts":[{"say":"sea-doomed","with":{"name":"Wilson"}}]}','{}','[]','{"changes":{"before":{"sea.condition/0000004.001":[1,{"taken":0,"dramatic":4,"felled":0,"prone":false,"rising":"","disarmed":false,"off_hand":false,"surprised":false,"woken":false,"dazed":false,"doom":null,"dead":false}],"sea.order/":[1,{"began":9,"round":1,"places":[{"key":"0000002.001","name":"Morris","members":["0000002.001"],"rank":[4,2,1],"mark":"4","passes":2,"secret":false},{"key":"0000004.001","name":"Wilson","members":["0000004.001"],"rank":[4,2,0],"mark":"4","passes":2,"secret":false},{"key":"0000005.001","name":"Soldiers","members":["0000005.001"],"rank":[4,2,0],"mark":"4","passes":2,"secret":false},{"key":"0000003.001","name":"Beto","members":["0000003.001"],"rank":[2,1,1],"mark":"2","passes":1,"secret":false}],"queue":[[1,"0000002.001"],[1,"0000004.001"],[1,"0000005.001"],[1,"0000003.001"],[2,"0000002.001"],[2,"0000004.001"],[2,"0000005.001"]],"held":[],"acted":{}}]},"pools":{}},"used":["character/0000002.001","character/0000004.001","sea.condition/0000002.001","sea.condition/0000004.001","sea.order/","sea.sheet/0000002.001","sea.sheet/0000004.001"],"replays":[]}');
CREATE TABLE members (
	table_id INTEGER NOT NULL, 
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	handle VARCHAR, 
	picked BOOLEAN NOT NULL, 
	recent JSON NOT NULL, 
	CONSTRAINT pk_members PRIMARY KEY (table_id, id), 
	CONSTRAINT fk_members_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES(1,'test:gm','gm',NULL,0,'[]');
INSERT INTO "members" VALUES(1,'test:ana','ana',NULL,0,'[]');
INSERT INTO "members" VALUES(1,'test:beto','beto',NULL,0,'[]');
INSERT INTO "members" VALUES(2,'test:gm','gm',NULL,0,'[]');
INSERT INTO "members" VALUES(2,'test:ana','ana',NULL,0,'[]');
INSERT INTO "members" VALUES(2,'test:beto','beto',NULL,0,'[]');
CREATE TABLE outbox (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT, 
	table_id INTEGER, 
	platform VARCHAR NOT NULL, 
	chat VARCHAR NOT NULL, 
	topic VARCHAR NOT NULL, 
	person VARCHAR, 
	reply_to VARCHAR, 
	body JSON NOT NULL, 
	file BLOB, 
	status VARCHAR NOT NULL, 
	"key" VARCHAR, 
	message VARCHAR, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT ck_outbox_status CHECK (status IN ('waiting', 'parked', 'sent', 'failed')), 
	CONSTRAINT fk_outbox_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "outbox" VALUES(1,1,'test','western','',NULL,'0','{"choices":["1cpO7v_dK03if-__","pTiw9p35nKfeBOYl","Hi5-a2zD7glG-CRG","9taO0bz79-s4IZsj"],"shown":null}',NULL,'sent',NULL,'sent-1','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(2,1,'test','western','',NULL,'1','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-2','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(3,1,'test','western','',NULL,'2','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-3','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(4,1,'test','western','',NULL,'3','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-4','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(5,1,'test','western','',NULL,'4','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-5','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(6,1,'test','gm','','gm','5','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-6','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(7,1,'test','western','',NULL,'6','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-7','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(8,1,'test','western','',NULL,'7','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-8','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(9,1,'test','western','',NULL,'8','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-9','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(10,1,'test','western','',NULL,'9','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-10','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(11,1,'test','western','',NULL,'10','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-11','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(12,1,'test','western','',NULL,'11','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-12','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(13,1,'test','western','',NULL,'12','{"choices":["G6ToqtATMZtLN0cT"],"shown":null}',NULL,'sent',NULL,'sent-13','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(14,1,'test','western','',NULL,'13','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-14','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(15,1,'test','western','',NULL,'14','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-15','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(16,1,'test','western','',NULL,'15','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-16','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(17,1,'test','western','',NULL,'16','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-17','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(18,1,'test','western','',NULL,'17','{"choices":["FVMoEDZ7QBW1SVBH"],"shown":null}',NULL,'sent',NULL,'sent-18','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(19,1,'test','western','',NULL,'18','{"choices":["No3lxW7oG83UB9qB","_6ZVGrHUEjFo_9eJ"],"shown":null}',NULL,'sent',NULL,'sent-19','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(20,1,'test','gm','','gm',NULL,'{"choices":["No3lxW7oG83UB9qB","_6ZVGrHUEjFo_9eJ"],"shown":null}',NULL,'sent',NULL,'sent-20','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(21,1,'test','western','',NULL,'19','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-21','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(23,1,'test','western','',NULL,'20','{"choices":["R4cOyY4CUPml7PYF"],"shown":null}',NULL,'sent',NULL,'sent-23','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(25,1,'test','western','',NULL,'21','{"choices":["REZq_5nujXZk1esc"],"shown":null}',NULL,'sent',NULL,'sent-25','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(27,1,'test','western','',NULL,'22','{"choices":["9UIJ0J7xi357oks0","Sjt0wQiFYydN3Vu3"],"shown":null}',NULL,'sent',NULL,'sent-27','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(29,2,'test','sea','',NULL,'23','{"choices":["N7zUzojOi0NYH0FO","JULdo0a9WrHd97pT","dFqwbnrfBoeY1uND","jDvucyJWVQLzpatV"],"shown":null}',NULL,'sent',NULL,'sent-29','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(30,2,'test','sea','',NULL,'24','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-30','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(31,2,'test','sea','',NULL,'25','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-31','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(32,2,'test','sea','',NULL,'26','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-32','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(33,2,'test','sea','',NULL,'27','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-33','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(34,2,'test','sea','',NULL,'28','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-34','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(35,2,'test','sea','',NULL,'29','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-35','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(36,2,'test','sea','',NULL,'30','{"choices":["m6JKHhUivm6LTB_W","sOZoh0lOV_EUYmOl","X-1xC_9GL9Ekfass"],"shown":null}',NULL,'sent',NULL,'sent-36','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(37,2,'test','sea','',NULL,'31','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-37','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(39,2,'test','sea','',NULL,'32','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-39','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(41,2,'test','sea','',NULL,'33','{"choices":["UwThakcZtGwQRAtL","Ktp_imnuvnSi4VZI","MxErdR6aeYSAauqf"],"shown":null}',NULL,'sent',NULL,'sent-41','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(43,1,'test','western','',NULL,'34','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-43','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(44,1,'test','gm','','gm',NULL,'{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-44','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(45,1,'test','western','',NULL,'35','{"choices":["vB-Ewq4UiIo_wRAz","FwImSDfYmmJhO8r9","QubxV47yr1LDdlmD"],"shown":null}',NULL,'sent',NULL,'sent-45','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(46,2,'test','sea','',NULL,'36','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-46','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(47,2,'test','sea','',NULL,'37','{"choices":["xjUPu5j49Jo3XONH","L_qMy0L7RTLrjjt4","_g2I0X6xK-VkYyLp"],"shown":null}',NULL,'sent',NULL,'sent-47','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(48,2,'test','sea','',NULL,'38','{"choices":[],"shown":null}',NULL,'sent',NULL,'sent-48','2030-01-07 12:00:00.000000');
INSERT INTO "outbox" VALUES(49,2,'test','sea','',NULL,'39','{"spans":[["🎭 Game: ","plain",null],["7th Sea","bold",null],[" · GM: gm\n","plain",null],["Morris","bold",null],[" (ana) · wounds 30/0 · 2 drama dice · $0\n","plain",null],["Beto","bold",null],[" · wounds 20/0 · 1 drama die · $0\n","plain",null],["Wilson","bold",null],[" · villain · wounds 20/4 · unconscious\n","plain",null],["Soldiers","bold",null],[" · thugs 6@2\nThe GM''s pool has 0 drama dice\n\n⚔️ ","plain",null],["Round 1","bold",null],["\nMorris: ","plain",null],["4","bold",null],[" · 2 actions\n","plain",null],["Wilson","struck",null],[" ✖\n▶️ ","plain",null],["Soldiers","bold",null],[": ","plain",null],["4","bold",null],[" · 2 actions\nBeto: ","plain",null],["2","bold",null],[" · 1 action\nOver to ","plain",null],["Soldiers","bold",null],["\n\n🤝 Morris against Beto goes on, at 20.\n\n⏳ This would kill Wilson. It is up to the GM: ","plain",null],["/kill Wilson confirm","code",null],[" or ","plain",null],["/kill Wilson no","code",null]],"choices":[["kN_XQlgw5GkcYL64","☠️ GM: Wilson dies","/kill Wilson confirm #11",false],["EkpnPZLUXoO72Xiz","🎲 GM: roll against 5 to kill Wilson","/kill Wilson roll #11",false],["_VxcURMkpvOSDBLR","GM: Wilson lives","/kill Wilson no #11",false]],"file":null}',NULL,'waiting',NULL,NULL,'2030-01-07 12:00:00.000000');
CREATE TABLE pools (
	table_id INTEGER NOT NULL, 
	holder VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	amount BIGINT NOT NULL, 
	CONSTRAINT pk_pools PRIMARY KEY (table_id, holder, name), 
	CONSTRAINT ck_pools_amount CHECK (amount > 0), 
	CONSTRAINT fk_pools_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "pools" VALUES(1,'gm','bennies',1);
INSERT INTO "pools" VALUES(1,'0000002.001','bennies',1);
INSERT INTO "pools" VALUES(1,'0000002.001','money',10000);
INSERT INTO "pools" VALUES(1,'0000003.001','bennies',1);
INSERT INTO "pools" VALUES(1,'0000003.001','money',5000);
INSERT INTO "pools" VALUES(1,'0000004.001','money',20000);
INSERT INTO "pools" VALUES(2,'0000002.001','drama',2);
INSERT INTO "pools" VALUES(2,'0000003.001','drama',1);
CREATE TABLE records (
	table_id INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	size INTEGER NOT NULL, 
	data JSON NOT NULL, 
	CONSTRAINT pk_records PRIMARY KEY (table_id, kind, "key"), 
	CONSTRAINT fk_records_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "records" VALUES(1,'setup','',1,353,'{"language":"en","game":"swade","gms":["test:gm"],"options":{"swade":{"deck":"french"}},"pace":{"minutes":120,"quiet":[1380,480],"zone":"Europe/Madrid"}}');
INSERT INTO "records" VALUES(1,'character','0000002.001',1,295,'{"id":"0000002.001","game":"swade","name":"Ana","owner":"test:ana","secret":false,"group":null}');
INSERT INTO "records" VALUES(1,'playing','test:ana',1,213,'"0000002.001"');
INSERT INTO "records" VALUES(1,'swade.sheet','0000002.001',1,864,'{"npc":false,"concept":"","gear":["Colt","knife"],"notes":[],"money_given":true,"wild_card":true,"attributes":{"agility":8,"smarts":6,"spirit":6,"strength":6,"vigor":6},"skills":[{"name":"shooting","die":8,"attribute":"agility","speciality":""},{"name":"fighting","die":6,"attribute":"agility","speciality":""},{"name":"notice","die":6,"attribute":"smarts","speciality":""},{"name":"gambling","die":8,"attribute":"smarts","speciality":""},{"name":"repair","die":6,"attribute":"smarts","speciality":""},{"name":"healing","die":6,"attribute":"smarts","speciality":""}],"edges":[{"name":"card-sharp","severity":null,"text":""}],"hindrances":[],"armour":0,"stated":{}}');
INSERT INTO "records" VALUES(1,'character','0000003.001',1,297,'{"id":"0000003.001","game":"swade","name":"Beto","owner":"test:beto","secret":false,"group":null}');
INSERT INTO "records" VALUES(1,'playing','test:beto',1,213,'"0000003.001"');
INSERT INTO "records" VALUES(1,'swade.sheet','0000003.001',1,687,'{"npc":false,"concept":"","gear":["Henry"],"notes":[],"money_given":true,"wild_card":true,"attributes":{"agility":6,"smarts":6,"spirit":8,"strength":8,"vigor":8},"skills":[{"name":"shooting","die":6,"attribute":"agility","speciality":""},{"name":"fighting","die":8,"attribute":"agility","speciality":""},{"name":"gambling","die":4,"attribute":"smarts","speciality":""},{"name":"athletics","die":6,"attribute":"agility","speciality":""}],"edges":[],"hindrances":[],"armour":0,"stated":{}}');
INSERT INTO "records" VALUES(1,'character','0000004.001',1,290,'{"id":"0000004.001","game":"swade","name":"Bart","owner":null,"secret":false,"group":null}');
INSERT INTO "records" VALUES(1,'swade.sheet','0000004.001',1,440,'{"npc":true,"concept":"","gear":["colt"],"notes":[],"money_given":true,"wild_card":true,"attributes":{"vigor":8},"skills":[{"name":"shooting","die":8,"attribute":"agility","speciality":""}],"edges":[],"hindrances":[],"armour":0,"stated":{}}');
INSERT INTO "records" VALUES(1,'character','0000005.001',1,298,'{"id":"0000005.001","game":"swade","name":"Bandit 1","owner":null,"secret":false,"group":"Bandit"}');
INSERT INTO "records" VALUES(1,'character','0000005.002',1,298,'{"id":"0000005.002","game":"swade","name":"Bandit 2","owner":null,"secret":false,"group":"Bandit"}');
INSERT INTO "records" VALUES(1,'character','0000005.003',1,298,'{"id":"0000005.003","game":"swade","name":"Bandit 3","owner":null,"secret":false,"group":"Bandit"}');
INSERT INTO "records" VALUES(1,'character','0000005.004',1,298,'{"id":"0000005.004","game":"swade","name":"Bandit 4","owner":null,"secret":false,"group":"Bandit"}');
INSERT INTO "records" VALUES(1,'swade.sheet','0000005.001',1,368,'{"npc":true,"concept":"","gear":["colt"],"notes":[],"money_given":false,"wild_card":false,"attributes":{},"skills":[],"edges":[],"hindrances":[],"armour":0,"stated":{}}');
INSERT INTO "records" VALUES(1,'swade.sheet','0000005.002',1,368,'{"npc":true,"concept":"","gear":["colt"],"notes":[],"money_given":false,"wild_card":false,"attributes":{},"skills":[],"edges":[],"hindrances":[],"armour":0,"stated":{}}');
INSERT INTO "records" VALUES(1,'swade.sheet','0000005.003',1,368,'{"npc":true,"concept":"","gear":["colt"],"notes":[],"money_given":false,"wild_card":false,"attributes":{},"skills":[],"edges":[],"hindrances":[],"armour":0,"stated":{}}');
INSERT INTO "records" VALUES(1,'swade.sheet','0000005.004',1,368,'{"npc":true,"concept":"","gear":["colt"],"notes":[],"money_given":false,"wild_card":false,"attributes":{},"skills":[],"edges":[],"hindrances":[],"armour":0,"stated":{}}');
INSERT INTO "records" VALUES(1,'character','0000006.001',1,290,'{"id":"0000006.001","game":"swade","name":"Ghost","owner":null,"secret":true,"group":null}');
INSERT INTO "records" VALUES(1,'swade.sheet','0000006.001',1,376,'{"npc":true,"concept":"","gear":["colt"],"notes":[],"money_given":false,"wild_card":true,"attributes":{},"skills":[],"edges":[],"hindrances":[],"armour":0,"stated":{"parry":9}}');
INSERT INTO "records" VALUES(1,'swade.weapons','',1,323,'{"Gatling":{"damage":["2d8"],"strength":false,"ranges":[24,48,96],"piercing":2,"rate_of_fire":3,"to_hit":0,"powder":false}}');
INSERT INTO "records" VALUES(1,'macros','test:ana',1,220,'{"aim":"shooting+2"}');
INSERT INTO "records" VALUES(1,'standing-orders','',1,230,'{"test:beto":{"soak":"never"}}');
INSERT INTO "records" VALUES(1,'away','',1,226,'{"0000003.001":"test:ana"}');
INSERT INTO "records" VALUES(1,'clock','',1,203,120);
INSERT INTO "records" VALUES(1,'swade.condition','0000003.001',1,391,'{"wounds":0,"shaken":false,"bleeding":false,"dead":false,"injuries":[],"waiting":[],"asked":0,"started":"","fatigue":0,"drink":{"until":180,"courage":null},"hangover_until":null,"habit":null}');
INSERT INTO "records" VALUES(1,'effects','0000002.001',1,253,'[{"name":"smoke","value":-1,"rounds":3,"until":null}]');
INSERT INTO "records" VALUES(1,'swade.task','',1,296,'{"needed":4,"rounds":3,"skill":null,"dynamite":false,"tokens":0,"round":1,"crew":[],"rolled":[]}');
INSERT INTO "records" VALUES(1,'swade.gambling','',1,277,'{"stake":500,"opener":"test:ana","players":{"0000002.001":false},"opened":18}');
INSERT INTO "records" VALUES(1,'swade.duel','',1,542,'{"aims":{"0000003.001":{"weapon":"henry","targets":[],"shots":[]},"0000006.001":{"weapon":"colt","targets":[],"shots":[]},"0000005.004":{"weapon":"colt","targets":[],"shots":[]}},"npcs":["0000006.001","0000005.004"],"veiled":["0000006.001"],"stares":{"0000003.001":2,"0000006.001":2,"0000005.004":2},"draws":{},"done":[],"held":[],"asked":19}');
INSERT INTO "records" VALUES(1,'swade.order','',1,861,'{"began":20,"round":1,"places":[{"key":"group bandit","name":"Bandit","members":["0000005.001","0000005.002","0000005.003","0000005.004"],"rank":[5,-4],"mark":"spades-5","passes":1,"secret":false},{"key":"0000004.001","name":"Bart","members":["0000004.001"],"rank":[4,-4],"mark":"spades-4","passes":1,"secret":false},{"key":"0000003.001","name":"Beto","members":["0000003.001"],"rank":[3,-4],"mark":"spades-3","passes":1,"secret":false},{"key":"0000002.001","name":"Ana","members":["0000002.001"],"rank":[2,-4],"mark":"spades-2","passes":1,"secret":false}],"queue":[[1,"group bandit"],[1,"0000004.001"],[1,"0000003.001"],[1,"0000002.001"]],"held":[],"acted":{}}');
INSERT INTO "records" VALUES(1,'swade.deck','',1,269,'{"kind":"french","out":["spades-2","spades-3","spades-4","spades-5"]}');
INSERT INTO "records" VALUES(1,'last-attack','0000004.001',1,253,'{"target":"0000003.001","weapon":"colt","reach":null}');
INSERT INTO "records" VALUES(1,'request','0000002.001',1,324,'{"asked":22,"typed":"notice","title":{"join":" · ","parts":[{"join":"","parts":[{"say":"swade-trait-notice","with":{}}]}]}}');
INSERT INTO "records" VALUES(1,'swade.condition','0000002.001',1,408,'{"wounds":0,"shaken":false,"bleeding":false,"dead":false,"injuries":[],"waiting":[{"damage":9,"piercing":0,"gritty":false}],"asked":23,"started":"","fatigue":0,"drink":null,"hangover_until":null,"habit":null}');
INSERT INTO "records" VALUES(2,'setup','',1,316,'{"language":"en","game":"sea","gms":["test:gm"],"options":{"sea":{}},"pace":{"minutes":0,"quiet":null,"zone":"UTC"}}');
INSERT INTO "records" VALUES(2,'character','0000002.001',1,296,'{"id":"0000002.001","game":"sea","name":"Morris","owner":"test:ana","secret":false,"group":null}');
INSERT INTO "records" VALUES(2,'playing','test:ana',1,213,'"0000002.001"');
INSERT INTO "records" VALUES(2,'sea.sheet','0000002.001',1,572,'{"npc":false,"concept":"","gear":["sword","pistol"],"notes":[],"money_given":false,"rank":"hero","thugs":null,"traits":{"brawn":3,"finesse":3,"wits":3,"resolve":2,"panache":2},"knacks":[{"name":"attack","level":4,"skill":"fencing"},{"name":"parry","level":4,"skill":"fencing"},{"name":"footwork","level":2,"skill":""},{"name":"climbing","level":3,"skill":""}],"stated":{}}');
INSERT INTO "records" VALUES(2,'character','0000003.001',1,295,'{"id":"0000003.001","game":"sea","name":"Beto","owner":"test:beto","secret":false,"group":null}');
INSERT INTO "records" VALUES(2,'playing','test:beto',1,213,'"0000003.001"');
INSERT INTO "records" VALUES(2,'sea.sheet','0000003.001',1,391,'{"npc":false,"concept":"","gear":["knife"],"notes":[],"money_given":false,"rank":"hero","thugs":null,"traits":{"brawn":2,"finesse":2,"wits":2,"resolve":2,"panache":1},"knacks":[],"stated":{}}');
INSERT INTO "records" VALUES(2,'character','0000004.001',1,290,'{"id":"0000004.001","game":"sea","name":"Wilson","owner":null,"secret":false,"group":null}');
INSERT INTO "records" VALUES(2,'sea.sheet','0000004.001',1,426,'{"npc":true,"concept":"","gear":["sword"],"notes":[],"money_given":false,"rank":"villain","thugs":null,"traits":{"finesse":3},"knacks":[{"name":"attack","level":3,"skill":""},{"name":"parry","level":3,"skill":""}],"stated":{}}');
INSERT INTO "records" VALUES(2,'character','0000005.001',1,292,'{"id":"0000005.001","game":"sea","name":"Soldiers","owner":null,"secret":false,"group":null}');
INSERT INTO "records" VALUES(2,'sea.sheet','0000005.001',1,365,'{"npc":true,"concept":"","gear":[],"notes":[],"money_given":false,"rank":"thugs","thugs":{"count":6,"level":2,"weapon":"normal"},"traits":{},"knacks":[],"stated":{}}');
INSERT INTO "records" VALUES(2,'sea.weapons','',1,312,'{"cutlass":{"rolled":2,"kept":2,"brawn":true,"reach":null,"short":0,"long":0,"firearm":false,"skill":"fencing"}}');
INSERT INTO "records" VALUES(2,'sea.guards','',1,229,'{"0000005.001":"0000004.001"}');
INSERT INTO "records" VALUES(2,'sea.contest','0000002.001+0000003.001',1,309,'{"difficulty":20,"rivals":["0000002.001","0000003.001"],"command":"Morris brawn Beto brawn","surprise":false}');
INSERT INTO "records" VALUES(2,'sea.order','',1,817,'{"began":9,"round":1,"places":[{"key":"0000002.001","name":"Morris","members":["0000002.001"],"rank":[4,2,1],"mark":"4","passes":2,"secret":false},{"key":"0000004.001","name":"Wilson","members":["0000004.001"],"rank":[4,2,0],"mark":"4","passes":2,"secret":false},{"key":"0000005.001","name":"Soldiers","members":["0000005.001"],"rank":[4,2,0],"mark":"4","passes":2,"secret":false},{"key":"0000003.001","name":"Beto","members":["0000003.001"],"rank":[2,1,1],"mark":"2","passes":1,"secret":false}],"queue":[[1,"0000005.001"],[1,"0000003.001"],[2,"0000002.001"],[2,"0000004.001"],[2,"0000005.001"]],"held":[],"acted":{}}');
INSERT INTO "records" VALUES(2,'sea.condition','0000004.001',1,408,'{"taken":0,"dramatic":4,"felled":0,"prone":false,"rising":"","disarmed":false,"off_hand":false,"surprised":false,"woken":false,"dazed":false,"doom":{"by":"0000002.001","asked":11,"landed":false},"dead":false}');
CREATE TABLE tables (
	id INTEGER NOT NULL, 
	platform VARCHAR NOT NULL, 
	chat VARCHAR NOT NULL, 
	topic VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	private BOOLEAN NOT NULL, 
	created_at DATETIME NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES(1,'test','western','','western',0,'2030-01-07 12:00:00.000000');
INSERT INTO "tables" VALUES(2,'test','sea','','sea',0,'2030-01-07 12:00:00.000000');
CREATE TABLE timers (
	table_id INTEGER NOT NULL, 
	"key" VARCHAR NOT NULL, 
	due DATETIME, 
	reminded BOOLEAN NOT NULL, 
	CONSTRAINT pk_timers PRIMARY KEY (table_id, "key"), 
	CONSTRAINT fk_timers_table_id FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "timers" VALUES(1,'aim 0000005.004 19','2030-01-07 14:00:00.000000',0);
INSERT INTO "timers" VALUES(1,'aim 0000006.001 19','2030-01-07 14:00:00.000000',0);
INSERT INTO "timers" VALUES(1,'aim 0000003.001 19','2030-01-07 14:00:00.000000',0);
INSERT INTO "timers" VALUES(1,'turn 20 1 1 group bandit','2030-01-07 14:00:00.000000',0);
INSERT INTO "timers" VALUES(1,'roll 0000002.001 22','2030-01-07 14:00:00.000000',0);
INSERT INTO "timers" VALUES(1,'soak 0000002.001 23','2030-01-07 14:00:00.000000',0);
CREATE INDEX ix_drafts_created_at ON drafts (created_at);
CREATE INDEX ix_inbox_received_at ON inbox (received_at);
CREATE INDEX ix_addresses_table_id ON addresses (table_id);
CREATE INDEX ix_choices_created_at ON choices (created_at);
CREATE INDEX ix_choices_table_id ON choices (table_id);
CREATE INDEX ix_members_id ON members (id);
CREATE INDEX ix_outbox_created_at ON outbox (created_at);
CREATE INDEX ix_outbox_message ON outbox (message);
CREATE INDEX ix_outbox_status_platform_chat_id ON outbox (status, platform, chat, id);
CREATE INDEX ix_outbox_table_id_key_id ON outbox (table_id, "key", id);
CREATE INDEX ix_records_table_id_key ON records (table_id, "key");
CREATE INDEX ix_timers_due ON timers (due);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('outbox',49);
COMMIT;
