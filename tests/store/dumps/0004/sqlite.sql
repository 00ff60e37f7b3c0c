-- A store filled from synthetic data by `python -m tests.store.regenerate`.
BEGIN TRANSACTION;
CREATE TABLE monitoring_alert_clocks (
	monitor TEXT NOT NULL, 
	track TEXT NOT NULL, 
	period DATE NOT NULL, 
	baseline INTEGER NOT NULL, 
	alerts_before JSON NOT NULL, 
	PRIMARY KEY (monitor, track)
);
INSERT INTO "monitoring_alert_clocks" VALUES('loans','drift','2024-01-18',1,'[]');
INSERT INTO "monitoring_alert_clocks" VALUES('loans','outcomes','2024-01-17',1,'[]');
CREATE TABLE monitoring_alert_log (
	id INTEGER NOT NULL, 
	monitor TEXT NOT NULL, 
	logged_at DATETIME NOT NULL, 
	event TEXT NOT NULL, 
	metric TEXT, 
	feature TEXT, 
	severity TEXT, 
	period DATE, 
	who TEXT, 
	why TEXT, 
	alert TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "monitoring_alert_log" VALUES(1,'loans','2027-01-04 20:22:58.819087','opened','psi','pd','red','2024-01-18',NULL,NULL,'e73e7501');
INSERT INTO "monitoring_alert_log" VALUES(2,'loans','2027-01-04 20:22:58.820677','opened','psi','x','red','2024-01-18',NULL,NULL,'3b54f1c2');
INSERT INTO "monitoring_alert_log" VALUES(3,'loans','2027-01-04 20:22:58.821092','opened','calibration','pd','red','2024-01-17',NULL,NULL,'4df4d36b');
INSERT INTO "monitoring_alert_log" VALUES(4,'loans','2027-01-04 20:22:58.954815','silenced until 2024-01-31',NULL,'kind',NULL,NULL,'ops','A known change.',NULL);
CREATE TABLE monitoring_alerts (
	monitor TEXT NOT NULL, 
	metric TEXT NOT NULL, 
	feature TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	severity TEXT NOT NULL, 
	whole BOOLEAN NOT NULL, 
	since DATE NOT NULL, 
	period DATE NOT NULL, 
	segments JSON NOT NULL, 
	clean INTEGER NOT NULL, 
	told JSON, 
	told_on DATE, 
	acknowledged_by TEXT, 
	id TEXT, 
	places JSON, 
	acknowledged_until DATE, 
	PRIMARY KEY (monitor, metric, feature)
);
INSERT INTO "monitoring_alerts" VALUES('loans','psi','pd','drift','red',1,'2024-01-18','2024-01-18','[""]',0,'{"id":"e73e7501","metric":"psi","feature":"pd","kind":"drift","severity":"red","since":"2024-01-18","period":"2024-01-18","whole":true,"segments":[""],"clean":0,"places":[["","",1.0312971155586979,0],["region=north","",1.151867990470805,0],["region=south","",0.25103519539312297,0]]}','2024-01-19',NULL,'e73e7501','[["","",1.0312971155586979,0],["region=north","",1.151867990470805,0],["region=south","",0.25103519539312297,0]]',NULL);
INSERT INTO "monitoring_alerts" VALUES('loans','psi','x','drift','red',1,'2024-01-18','2024-01-18','[""]',0,'{"id":"3b54f1c2","metric":"psi","feature":"x","kind":"drift","severity":"red","since":"2024-01-18","period":"2024-01-18","whole":true,"segments":[""],"clean":0,"places":[["","",0.8878300871777858,0],["region=north","",1.0811993467534105,0],["region=south","",0.17745699067350668,0]]}','2024-01-19',NULL,'3b54f1c2','[["","",0.8878300871777858,0],["region=north","",1.0811993467534105,0],["region=south","",0.17745699067350668,0]]',NULL);
INSERT INTO "monitoring_alerts" VALUES('loans','calibration','pd','outcomes','red',1,'2024-01-17','2024-01-17','[""]',0,'{"id":"4df4d36b","metric":"calibration","feature":"pd","kind":"outcomes","severity":"red","since":"2024-01-17","period":"2024-01-17","whole":true,"segments":[""],"clean":0,"places":[["","[0, 1e-09)",1000000000.0,0],["","",0.3476783691959231,0],["region=north","[0, 1e-09)",1000000000.0,0],["region=north","",0.38636363636363646,0]]}','2024-01-19',NULL,'4df4d36b','[["","[0, 1e-09)",1000000000.0,0],["","",0.3476783691959231,0],["region=north","[0, 1e-09)",1000000000.0,0],["region=north","",0.38636363636363646,0]]',NULL);
CREATE TABLE monitoring_baselines (
	monitor TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	meaning JSON NOT NULL, 
	bins JSON NOT NULL, 
	created_at DATETIME NOT NULL, 
	created_by TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	matures_on DATE, 
	reader JSON, 
	known JSON, 
	PRIMARY KEY (monitor, version)
);
INSERT INTO "monitoring_baselines" VALUES('loans',1,'{"period":"day","timezone":"UTC","kind":"flow","reference":{"from":"2024-01-01","to":"2024-01-14"},"features":{"x":{"binning":"quantile","closed":"left","type":"numeric","edges":[-1.0,0.0,1.0],"special":[]},"kind":{"binning":"quantile","closed":"left","type":"categorical","special":[]},"pd":{"binning":"quantile","closed":"left","type":"numeric","special":[]}},"target":{"column":"bad","event":"1","matures_after":"1 day"},"segments":["region"],"source":{"table":"loans","time":"day","database":"warehouse.db"},"score":{"column":"pd","type":"pd","order":[]}}','{"x":{"edges":[-1.0,0.0,1.0],"closed":"left","special":[],"tolerance":1e-12,"labels":["(-inf, -1)","[-1, 0)","[0, 1)","[1, inf)","(missing)"]},"kind":{"groups":[["a"],["b"],["c"]],"labels":["a","b","c","(other)","(missing)"]},"pd":{"edges":[0.0,1e-09,0.1,0.100001,0.2,0.200001,0.3,0.300001,0.4,0.400001,0.5,0.500001],"closed":"left","special":[],"tolerance":1e-12,"labels":["(-inf, 0)","[0, 1e-09)","[1e-09, 0.1)","[0.1, 0.100001)","[0.100001, 0.2)","[0.2, 0.200001)","[0.200001, 0.3)","[0.3, 0.300001)","[0.300001, 0.4)","[0.4, 0.400001)","[0.400001, 0.5)","[0.5, 0.500001)","[0.500001, inf)","(missing)"]},"(score) pd":{"edges":[0.0,1e-09,0.015151545454545445,0.03030309090909089,0.045454636363636336,0.06060618181818178,0.07575772727272723,0.09090927272727267,0.1,0.100001,0.10606081818181812,0.12121236363636356,0.136363909090909,0.15151545454545445,0.1666669999999999,0.18181854545454545,0.1969700909090909,0.2,0.200001,0.21212163636363635,0.2272731818181818,0.24242472727272724,0.2575762727272727,0.2727278181818181,0.28787936363636357,0.3,0.300001,0.303030909090909,0.31818245454545446,0.3333339999999999,0.34848554545454535,0.3636370909090908,0.37878863636363636,0.3939401818181818,0.4,0.400001,0.40909172727272725,0.4242432727272727,0.43939481818181814,0.4545463636363636,0.469697909090909,0.4848494545454545,0.5,0.500001,0.5151525454545455,0.5303040909090909,0.5454556363636364,0.5606071818181818,0.5757587272727273,0.5909102727272727,0.6060618181818181,0.6212133636363636,0.636364909090909,0.6515164545454545,0.6666679999999999,0.6818195454545454,0.6969710909090908,0.7121226363636363,0.7272741818181817,0.7424257272727272,0.7575772727272726,0.772728818181818,0.7878803636363635,0.8030319090909089,0.8181834545454544,0.8333349999999998,0.8484865454545453,0.8636380909090909,0.8787896363636364,0.8939411818181818,0.9090927272727273,0.9242442727272727,0.9393958181818182,0.9545473636363636,0.9696989090909091,0.9848504545454545,1.0000000000000002],"closed":"left","special":[],"tolerance":0.0,"labels":["(-inf, 0)","[0, 1e-09)","[1e-09, 0.0151515)","[0.0151515, 0.0303031)","[0.0303031, 0.0454546)","[0.0454546, 0.0606062)","[0.0606062, 0.0757577)","[0.0757577, 0.0909093)","[0.0909093, 0.1)","[0.1, 0.100001)","[0.100001, 0.106061)","[0.106061, 0.121212)","[0.121212, 0.136364)","[0.136364, 0.151515)","[0.151515, 0.166667)","[0.166667, 0.181819)","[0.181819, 0.19697)","[0.19697, 0.2)","[0.2, 0.200001)","[0.200001, 0.212122)","[0.212122, 0.227273)","[0.227273, 0.242425)","[0.242425, 0.257576)","[0.257576, 0.272728)","[0.272728, 0.287879)","[0.287879, 0.3)","[0.3, 0.300001)","[0.300001, 0.303031)","[0.303031, 0.318182)","[0.318182, 0.333334)","[0.333334, 0.348486)","[0.348486, 0.363637)","[0.363637, 0.378789)","[0.378789, 0.39394)","[0.39394, 0.4)","[0.4, 0.400001)","[0.400001, 0.409092)","[0.409092, 0.424243)","[0.424243, 0.439395)","[0.439395, 0.454546)","[0.454546, 0.469698)","[0.469698, 0.484849)","[0.484849, 0.5)","[0.5, 0.500001)","[0.500001, 0.515153)","[0.515153, 0.530304)","[0.530304, 0.545456)","[0.545456, 0.560607)","[0.560607, 0.575759)","[0.575759, 0.59091)","[0.59091, 0.606062)","[0.606062, 0.621213)","[0.621213, 0.636365)","[0.636365, 0.651516)","[0.651516, 0.666668)","[0.666668, 0.68182)","[0.68182, 0.696971)","[0.696971, 0.712123)","[0.712123, 0.727274)","[0.727274, 0.742426)","[0.742426, 0.757577)","[0.757577, 0.772729)","[0.772729, 0.78788)","[0.78788, 0.803032)","[0.803032, 0.818183)","[0.818183, 0.833335)","[0.833335, 0.848487)","[0.848487, 0.863638)","[0.863638, 0.87879)","[0.87879, 0.893941)","[0.893941, 0.909093)","[0.909093, 0.924244)","[0.924244, 0.939396)","[0.939396, 0.954547)","[0.954547, 0.969699)","[0.969699, 0.98485)","[0.98485, 1)","[1, inf)","(missing)"]}}','2027-01-04 20:22:57.709252','monitoring','First run.','2024-01-16','{}','{"x":{"edges":[-4.0,4.0],"closed":"left","special":[],"tolerance":1e-12,"labels":["(-inf, -4)","[-4, 4)","[4, inf)","(missing)"]},"pd":{"edges":[-1e-09,0.7],"closed":"left","special":[],"tolerance":1e-12,"labels":["(-inf, -1e-09)","[-1e-09, 0.7)","[0.7, inf)","(missing)"]},"the segments of region":{"groups":[["north"],["south"]],"labels":["north","south","(other)","(missing)"]}}');
CREATE TABLE monitoring_counts (
	monitor TEXT NOT NULL, 
	baseline INTEGER NOT NULL, 
	layer TEXT NOT NULL, 
	period DATE NOT NULL, 
	segment TEXT NOT NULL, 
	rows BIGINT NOT NULL, 
	bins JSON NOT NULL, 
	notes JSON, 
	PRIMARY KEY (monitor, baseline, layer, period, segment)
);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-15','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-16','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-17','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-18','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-19','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-20','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-21','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-22','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-23','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-24','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-25','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-26','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-27','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-28','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-29','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-30','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-01','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-02','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-03','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-04','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-05','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-06','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-07','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-08','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-09','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-10','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-11','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-12','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-13','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-14','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-15','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-16','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-17','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-18','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-19','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-20','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-21','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-22','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-23','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-24','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-25','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-26','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-27','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-28','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-29','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-30','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-12-31','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-01','',400,'{"x":[53,155,134,58,0],"kind":[203,116,81,0,0],"pd":[0,23,0,100,0,174,0,86,0,15,0,2,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-01','region=north',198,'{"x":[24,68,75,31,0],"kind":[96,64,38,0,0],"pd":[0,7,0,52,0,81,0,47,0,9,0,2,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-01','region=south',202,'{"x":[29,87,59,27,0],"kind":[107,52,43,0,0],"pd":[0,16,0,48,0,93,0,39,0,6,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-02','',400,'{"x":[57,133,134,76,0],"kind":[194,121,85,0,0],"pd":[0,27,0,94,0,150,0,101,0,27,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-02','region=north',190,'{"x":[30,48,74,38,0],"kind":[92,58,40,0,0],"pd":[0,16,0,36,0,73,0,52,0,12,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-02','region=south',210,'{"x":[27,85,60,38,0],"kind":[102,63,45,0,0],"pd":[0,11,0,58,0,77,0,49,0,15,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-03','',400,'{"x":[58,128,135,79,0],"kind":[200,121,79,0,0],"pd":[0,24,0,96,0,142,0,106,0,28,0,4,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-03','region=north',196,'{"x":[28,58,70,40,0],"kind":[107,51,38,0,0],"pd":[0,14,0,42,0,67,0,55,0,15,0,3,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-03','region=south',204,'{"x":[30,70,65,39,0],"kind":[93,70,41,0,0],"pd":[0,10,0,54,0,75,0,51,0,13,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-04','',400,'{"x":[68,124,131,77,0],"kind":[200,119,81,0,0],"pd":[0,32,0,99,0,134,0,105,0,29,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-04','region=north',170,'{"x":[29,56,53,32,0],"kind":[80,54,36,0,0],"pd":[0,13,0,50,0,53,0,46,0,8,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-04','region=south',230,'{"x":[39,68,78,45,0],"kind":[120,65,45,0,0],"pd":[0,19,0,49,0,81,0,59,0,21,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-05','',400,'{"x":[75,132,138,55,0],"kind":[194,117,89,0,0],"pd":[0,30,0,109,0,138,0,94,0,28,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-05','region=north',197,'{"x":[36,66,64,31,0],"kind":[99,58,40,0,0],"pd":[0,15,0,48,0,70,0,45,0,18,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-05','region=south',203,'{"x":[39,66,74,24,0],"kind":[95,59,49,0,0],"pd":[0,15,0,61,0,68,0,49,0,10,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-06','',400,'{"x":[72,123,140,65,0],"kind":[190,121,89,0,0],"pd":[0,34,0,91,0,144,0,106,0,22,0,3,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-06','region=north',218,'{"x":[34,74,78,32,0],"kind":[104,64,50,0,0],"pd":[0,15,0,51,0,86,0,55,0,9,0,2,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-06','region=south',182,'{"x":[38,49,62,33,0],"kind":[86,57,39,0,0],"pd":[0,19,0,40,0,58,0,51,0,13,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-07','',400,'{"x":[59,134,150,57,0],"kind":[202,135,63,0,0],"pd":[0,24,0,83,0,162,0,111,0,19,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-07','region=north',198,'{"x":[27,64,80,27,0],"kind":[88,72,38,0,0],"pd":[0,12,0,39,0,79,0,59,0,8,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-07','region=south',202,'{"x":[32,70,70,30,0],"kind":[114,63,25,0,0],"pd":[0,12,0,44,0,83,0,52,0,11,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-08','',400,'{"x":[61,145,131,63,0],"kind":[196,116,88,0,0],"pd":[0,22,0,107,0,152,0,102,0,14,0,3,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-08','region=north',200,'{"x":[32,73,68,27,0],"kind":[100,47,53,0,0],"pd":[0,11,0,57,0,77,0,49,0,5,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-08','region=south',200,'{"x":[29,72,63,36,0],"kind":[96,69,35,0,0],"pd":[0,11,0,50,0,75,0,53,0,9,0,2,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-09','',400,'{"x":[70,121,128,81,0],"kind":[197,126,77,0,0],"pd":[0,32,0,90,0,136,0,108,0,31,0,3,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-09','region=north',193,'{"x":[35,60,61,37,0],"kind":[95,62,36,0,0],"pd":[0,14,0,46,0,67,0,53,0,12,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-09','region=south',207,'{"x":[35,61,67,44,0],"kind":[102,64,41,0,0],"pd":[0,18,0,44,0,69,0,55,0,19,0,2,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-10','',400,'{"x":[61,141,140,58,0],"kind":[201,111,88,0,0],"pd":[0,22,0,108,0,155,0,89,0,22,0,3,1,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-10','region=north',195,'{"x":[31,69,67,28,0],"kind":[95,57,43,0,0],"pd":[0,14,0,55,0,67,0,47,0,10,0,2,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-10','region=south',205,'{"x":[30,72,73,30,0],"kind":[106,54,45,0,0],"pd":[0,8,0,53,0,88,0,42,0,12,0,1,1,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-11','',400,'{"x":[67,148,124,61,0],"kind":[187,125,88,0,0],"pd":[0,31,0,91,0,156,0,99,0,22,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-11','region=north',204,'{"x":[34,73,65,32,0],"kind":[91,64,49,0,0],"pd":[0,13,0,52,0,73,0,55,0,11,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-11','region=south',196,'{"x":[33,75,59,29,0],"kind":[96,61,39,0,0],"pd":[0,18,0,39,0,83,0,44,0,11,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-12','',400,'{"x":[69,125,132,74,0],"kind":[197,120,83,0,0],"pd":[0,27,0,87,0,149,0,105,0,29,0,3,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-12','region=north',206,'{"x":[37,66,74,29,0],"kind":[109,56,41,0,0],"pd":[0,14,0,47,0,79,0,55,0,10,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-12','region=south',194,'{"x":[32,59,58,45,0],"kind":[88,64,42,0,0],"pd":[0,13,0,40,0,70,0,50,0,19,0,2,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-13','',400,'{"x":[67,144,134,55,0],"kind":[203,119,78,0,0],"pd":[0,27,0,100,0,166,0,85,0,19,0,3,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-13','region=north',201,'{"x":[33,70,75,23,0],"kind":[98,60,43,0,0],"pd":[0,14,0,48,0,89,0,37,0,12,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-13','region=south',199,'{"x":[34,74,59,32,0],"kind":[105,59,35,0,0],"pd":[0,13,0,52,0,77,0,48,0,7,0,2,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-14','',400,'{"x":[56,136,143,65,0],"kind":[189,132,79,0,0],"pd":[0,20,0,92,0,155,0,105,0,23,0,5,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-14','region=north',199,'{"x":[30,71,68,30,0],"kind":[101,57,41,0,0],"pd":[0,10,0,47,0,81,0,47,0,12,0,2,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-14','region=south',201,'{"x":[26,65,75,35,0],"kind":[88,75,38,0,0],"pd":[0,10,0,45,0,74,0,58,0,11,0,3,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-15','',400,'{"x":[61,130,146,63,0],"kind":[197,120,83,0,0],"pd":[0,30,0,83,0,169,0,97,0,16,0,5,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-15','region=north',199,'{"x":[30,61,79,29,0],"kind":[93,69,37,0,0],"pd":[0,15,0,42,0,83,0,47,0,9,0,3,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-15','region=south',201,'{"x":[31,69,67,34,0],"kind":[104,51,46,0,0],"pd":[0,15,0,41,0,86,0,50,0,7,0,2,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-16','',400,'{"x":[59,126,139,76,0],"kind":[208,116,76,0,0],"pd":[0,29,0,86,0,147,0,111,0,25,0,2,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-16','region=north',215,'{"x":[34,74,67,40,0],"kind":[114,62,39,0,0],"pd":[0,18,0,49,0,71,0,64,0,13,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-16','region=south',185,'{"x":[25,52,72,36,0],"kind":[94,54,37,0,0],"pd":[0,11,0,37,0,76,0,47,0,12,0,2,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2023-11-14','',0,'{"x":[0,0,0,0,0],"kind":[0,0,0,0,0],"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-15','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-16','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-17','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-18','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-19','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-20','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-21','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-22','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-23','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-24','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-25','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-26','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-27','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-28','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-29','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-30','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-01','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-02','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-03','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-04','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-05','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-06','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-07','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-08','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-09','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-10','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-11','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-12','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-13','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-14','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-15','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-16','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-17','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-18','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-19','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-20','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-21','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-22','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-23','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-24','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-25','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-26','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-27','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-28','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-29','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-30','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-12-31','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-01','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[198,202,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-02','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[190,210,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-03','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[196,204,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-04','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[170,230,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-05','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[197,203,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-06','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[218,182,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-07','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[198,202,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-08','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[200,200,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-09','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[193,207,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-10','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[195,205,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-11','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[204,196,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-12','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[206,194,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-13','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[201,199,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-14','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[199,201,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-15','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[199,201,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-16','',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[215,185,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2023-11-14','',0,'{"x":[0,0,0,0],"pd":[0,0,0,0],"the segments of region":[0,0,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-17','',440,'{"x":[68,155,143,74,0],"kind":[212,132,96,0,0],"pd":[0,28,0,119,0,155,0,102,0,32,0,4,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-17','region=north',226,'{"x":[37,85,67,37,0],"kind":[113,69,44,0,0],"pd":[0,18,0,62,0,78,0,53,0,12,0,3,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-17','region=south',214,'{"x":[31,70,76,37,0],"kind":[99,63,52,0,0],"pd":[0,10,0,57,0,77,0,49,0,20,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-18','',400,'{"x":[13,46,125,216,0],"kind":[182,137,81,0,0],"pd":[0,4,0,25,0,75,0,166,0,98,0,27,5,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-18','region=north',207,'{"x":[6,18,65,118,0],"kind":[82,79,46,0,0],"pd":[0,2,0,11,0,35,0,91,0,51,0,13,4,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'rows','2024-01-18','region=south',193,'{"x":[7,28,60,98,0],"kind":[100,58,35,0,0],"pd":[0,2,0,14,0,40,0,75,0,47,0,14,1,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-17','',440,'{"x":[0,440,0,0],"pd":[0,440,0,0],"the segments of region":[226,214,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'known_values: rows','2024-01-18','',400,'{"x":[0,398,2,0],"pd":[0,400,0,0],"the segments of region":[207,193,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'events','2024-01-17','',119,'{"x":[5,31,40,43,0],"kind":[52,36,31,0,0],"pd":[0,1,0,16,0,36,0,41,0,22,0,3,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'non_events','2024-01-17','',321,'{"x":[63,124,103,31,0],"kind":[160,96,65,0,0],"pd":[0,27,0,103,0,119,0,61,0,10,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'unknown','2024-01-17','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'events','2024-01-17','region=north',61,'{"x":[3,20,17,21,0],"kind":[28,16,17,0,0],"pd":[0,1,0,11,0,15,0,25,0,7,0,2,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'non_events','2024-01-17','region=north',165,'{"x":[34,65,50,16,0],"kind":[85,53,27,0,0],"pd":[0,17,0,51,0,63,0,28,0,5,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'unknown','2024-01-17','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'events','2024-01-17','region=south',58,'{"x":[2,11,23,22,0],"kind":[24,20,14,0,0],"pd":[0,0,0,5,0,21,0,16,0,15,0,1,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'non_events','2024-01-17','region=south',156,'{"x":[29,59,53,15,0],"kind":[75,43,38,0,0],"pd":[0,10,0,52,0,56,0,33,0,5,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'unknown','2024-01-17','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-17','',119,'{"pd":[0,1,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,0,36,0,0,0,0,0,0,0,41,0,0,0,0,0,0,0,0,22,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-17','',321,'{"pd":[0,27,0,0,0,0,0,0,0,103,0,0,0,0,0,0,0,0,119,0,0,0,0,0,0,0,61,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-17','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-17','region=north',61,'{"pd":[0,1,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,0,15,0,0,0,0,0,0,0,25,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-17','region=north',165,'{"pd":[0,17,0,0,0,0,0,0,0,51,0,0,0,0,0,0,0,0,63,0,0,0,0,0,0,0,28,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-17','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-17','region=south',58,'{"pd":[0,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,21,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,0,15,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-17','region=south',156,'{"pd":[0,10,0,0,0,0,0,0,0,52,0,0,0,0,0,0,0,0,56,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-17','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-10-17','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-10-17','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-10-17','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-10-18','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-10-18','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-10-18','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-10-19','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-10-19','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-10-19','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-10-20','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-10-20','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-10-20','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-10-21','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-10-21','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-10-21','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-10-22','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-10-22','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-10-22','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-10-23','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-10-23','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-10-23','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-10-24','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-10-24','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-10-24','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-10-25','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-10-25','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-10-25','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-10-26','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-10-26','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-10-26','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-10-27','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-10-27','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-10-27','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-10-28','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-10-28','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-10-28','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-10-29','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-10-29','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-10-29','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-10-30','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-10-30','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-10-30','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-10-31','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-10-31','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-10-31','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-01','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-01','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-01','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-02','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-02','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-02','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-03','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-03','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-03','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-04','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-04','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-04','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-05','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-05','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-05','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-06','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-06','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-06','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-07','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-07','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-07','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-08','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-08','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-08','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-09','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-09','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-09','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-10','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-10','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-10','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-11','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-11','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-11','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-12','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-12','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-12','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-13','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-13','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-13','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-14','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-14','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-14','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-15','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-15','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-15','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-16','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-16','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-16','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-17','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-17','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-17','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-18','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-18','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-18','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-19','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-19','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-19','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-20','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-20','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-20','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-21','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-21','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-21','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-22','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-22','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-22','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-23','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-23','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-23','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-24','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-24','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-24','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-25','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-25','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-25','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-26','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-26','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-26','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-27','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-27','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-27','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-28','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-28','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-28','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-29','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-29','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-29','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-11-30','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-11-30','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-11-30','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-01','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-01','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-01','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-02','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-02','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-02','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-03','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-03','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-03','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-04','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-04','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-04','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-05','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-05','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-05','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-06','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-06','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-06','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-07','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-07','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-07','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-08','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-08','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-08','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-09','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-09','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-09','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-10','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-10','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-10','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-11','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-11','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-11','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-12','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-12','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-12','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-13','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-13','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-13','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-14','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-14','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-14','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-15','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-15','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-15','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-16','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-16','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-16','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-17','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-17','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-17','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-18','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-18','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-18','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-19','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-19','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-19','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-20','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-20','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-20','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-21','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-21','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-21','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-22','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-22','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-22','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-23','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-23','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-23','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-24','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-24','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-24','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-25','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-25','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-25','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-26','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-26','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-26','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-27','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-27','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-27','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-28','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-28','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-28','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-29','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-29','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-29','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-30','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-30','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-30','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2023-12-31','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2023-12-31','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2023-12-31','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-01','',99,'{"pd":[0,1,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,0,39,0,0,0,0,0,0,0,34,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-01','',301,'{"pd":[0,22,0,0,0,0,0,0,0,83,0,0,0,0,0,0,0,0,135,0,0,0,0,0,0,0,52,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-01','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-01','region=north',60,'{"pd":[0,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,0,21,0,0,0,0,0,0,0,21,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-01','region=north',138,'{"pd":[0,7,0,0,0,0,0,0,0,39,0,0,0,0,0,0,0,0,60,0,0,0,0,0,0,0,26,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-01','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-01','region=south',39,'{"pd":[0,1,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-01','region=south',163,'{"pd":[0,15,0,0,0,0,0,0,0,44,0,0,0,0,0,0,0,0,75,0,0,0,0,0,0,0,26,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-01','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-02','',92,'{"pd":[0,1,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,0,29,0,0,0,0,0,0,0,42,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-02','',308,'{"pd":[0,26,0,0,0,0,0,0,0,87,0,0,0,0,0,0,0,0,121,0,0,0,0,0,0,0,59,0,0,0,0,0,0,0,0,14,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-02','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-02','region=north',51,'{"pd":[0,1,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,22,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-02','region=north',139,'{"pd":[0,15,0,0,0,0,0,0,0,32,0,0,0,0,0,0,0,0,55,0,0,0,0,0,0,0,30,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-02','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-02','region=south',41,'{"pd":[0,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,20,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-02','region=south',169,'{"pd":[0,11,0,0,0,0,0,0,0,55,0,0,0,0,0,0,0,0,66,0,0,0,0,0,0,0,29,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-02','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-03','',85,'{"pd":[0,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,23,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-03','',315,'{"pd":[0,24,0,0,0,0,0,0,0,87,0,0,0,0,0,0,0,0,119,0,0,0,0,0,0,0,73,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-03','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-03','region=north',37,'{"pd":[0,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,14,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-03','region=north',159,'{"pd":[0,14,0,0,0,0,0,0,0,39,0,0,0,0,0,0,0,0,58,0,0,0,0,0,0,0,41,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-03','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-03','region=south',48,'{"pd":[0,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,14,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-03','region=south',156,'{"pd":[0,10,0,0,0,0,0,0,0,48,0,0,0,0,0,0,0,0,61,0,0,0,0,0,0,0,32,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-03','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-04','',90,'{"pd":[0,2,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,0,22,0,0,0,0,0,0,0,44,0,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-04','',310,'{"pd":[0,30,0,0,0,0,0,0,0,89,0,0,0,0,0,0,0,0,112,0,0,0,0,0,0,0,61,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-04','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-04','region=north',36,'{"pd":[0,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-04','region=north',134,'{"pd":[0,13,0,0,0,0,0,0,0,45,0,0,0,0,0,0,0,0,43,0,0,0,0,0,0,0,28,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-04','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-04','region=south',54,'{"pd":[0,2,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,12,0,0,0,0,0,0,0,26,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-04','region=south',176,'{"pd":[0,17,0,0,0,0,0,0,0,44,0,0,0,0,0,0,0,0,69,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-04','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-05','',91,'{"pd":[0,1,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,29,0,0,0,0,0,0,0,38,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-05','',309,'{"pd":[0,29,0,0,0,0,0,0,0,100,0,0,0,0,0,0,0,0,109,0,0,0,0,0,0,0,56,0,0,0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-05','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-05','region=north',48,'{"pd":[0,1,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-05','region=north',149,'{"pd":[0,14,0,0,0,0,0,0,0,45,0,0,0,0,0,0,0,0,54,0,0,0,0,0,0,0,26,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-05','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-05','region=south',43,'{"pd":[0,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-05','region=south',160,'{"pd":[0,15,0,0,0,0,0,0,0,55,0,0,0,0,0,0,0,0,55,0,0,0,0,0,0,0,30,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-05','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-06','',105,'{"pd":[0,1,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,0,31,0,0,0,0,0,0,0,51,0,0,0,0,0,0,0,0,12,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-06','',295,'{"pd":[0,33,0,0,0,0,0,0,0,83,0,0,0,0,0,0,0,0,113,0,0,0,0,0,0,0,55,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-06','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-06','region=north',59,'{"pd":[0,1,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,20,0,0,0,0,0,0,0,27,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-06','region=north',159,'{"pd":[0,14,0,0,0,0,0,0,0,47,0,0,0,0,0,0,0,0,66,0,0,0,0,0,0,0,28,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-06','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-06','region=south',46,'{"pd":[0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,24,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-06','region=south',136,'{"pd":[0,19,0,0,0,0,0,0,0,36,0,0,0,0,0,0,0,0,47,0,0,0,0,0,0,0,27,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-06','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-07','',87,'{"pd":[0,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,40,0,0,0,0,0,0,0,34,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-07','',313,'{"pd":[0,24,0,0,0,0,0,0,0,78,0,0,0,0,0,0,0,0,122,0,0,0,0,0,0,0,77,0,0,0,0,0,0,0,0,12,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-07','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-07','region=north',35,'{"pd":[0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-07','region=north',163,'{"pd":[0,12,0,0,0,0,0,0,0,38,0,0,0,0,0,0,0,0,62,0,0,0,0,0,0,0,46,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-07','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-07','region=south',52,'{"pd":[0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,23,0,0,0,0,0,0,0,21,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-07','region=south',150,'{"pd":[0,12,0,0,0,0,0,0,0,40,0,0,0,0,0,0,0,0,60,0,0,0,0,0,0,0,31,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-07','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-08','',87,'{"pd":[0,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,29,0,0,0,0,0,0,0,38,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-08','',313,'{"pd":[0,22,0,0,0,0,0,0,0,98,0,0,0,0,0,0,0,0,123,0,0,0,0,0,0,0,64,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-08','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-08','region=north',37,'{"pd":[0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-08','region=north',163,'{"pd":[0,11,0,0,0,0,0,0,0,53,0,0,0,0,0,0,0,0,66,0,0,0,0,0,0,0,31,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-08','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-08','region=south',50,'{"pd":[0,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,20,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-08','region=south',150,'{"pd":[0,11,0,0,0,0,0,0,0,45,0,0,0,0,0,0,0,0,57,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-08','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-09','',91,'{"pd":[0,2,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,20,0,0,0,0,0,0,0,43,0,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-09','',309,'{"pd":[0,30,0,0,0,0,0,0,0,84,0,0,0,0,0,0,0,0,116,0,0,0,0,0,0,0,65,0,0,0,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-09','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-09','region=north',37,'{"pd":[0,1,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-09','region=north',156,'{"pd":[0,13,0,0,0,0,0,0,0,43,0,0,0,0,0,0,0,0,60,0,0,0,0,0,0,0,34,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-09','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-09','region=south',54,'{"pd":[0,1,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,24,0,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-09','region=south',153,'{"pd":[0,17,0,0,0,0,0,0,0,41,0,0,0,0,0,0,0,0,56,0,0,0,0,0,0,0,31,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-09','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-10','',94,'{"pd":[0,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,36,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,0,12,0,0,0,0,0,0,0,3,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-10','',306,'{"pd":[0,22,0,0,0,0,0,0,0,99,0,0,0,0,0,0,0,0,119,0,0,0,0,0,0,0,56,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-10','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-10','region=north',47,'{"pd":[0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-10','region=north',148,'{"pd":[0,14,0,0,0,0,0,0,0,51,0,0,0,0,0,0,0,0,49,0,0,0,0,0,0,0,30,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-10','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-10','region=south',47,'{"pd":[0,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-10','region=south',158,'{"pd":[0,8,0,0,0,0,0,0,0,48,0,0,0,0,0,0,0,0,70,0,0,0,0,0,0,0,26,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-10','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-11','',87,'{"pd":[0,3,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,30,0,0,0,0,0,0,0,34,0,0,0,0,0,0,0,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-11','',313,'{"pd":[0,28,0,0,0,0,0,0,0,86,0,0,0,0,0,0,0,0,126,0,0,0,0,0,0,0,65,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-11','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-11','region=north',37,'{"pd":[0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-11','region=north',167,'{"pd":[0,13,0,0,0,0,0,0,0,50,0,0,0,0,0,0,0,0,60,0,0,0,0,0,0,0,39,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-11','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-11','region=south',50,'{"pd":[0,3,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-11','region=south',146,'{"pd":[0,15,0,0,0,0,0,0,0,36,0,0,0,0,0,0,0,0,66,0,0,0,0,0,0,0,26,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-11','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-12','',90,'{"pd":[0,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,0,32,0,0,0,0,0,0,0,36,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-12','',310,'{"pd":[0,27,0,0,0,0,0,0,0,79,0,0,0,0,0,0,0,0,117,0,0,0,0,0,0,0,69,0,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-12','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-12','region=north',43,'{"pd":[0,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-12','region=north',163,'{"pd":[0,14,0,0,0,0,0,0,0,41,0,0,0,0,0,0,0,0,63,0,0,0,0,0,0,0,38,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-12','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-12','region=south',47,'{"pd":[0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-12','region=south',147,'{"pd":[0,13,0,0,0,0,0,0,0,38,0,0,0,0,0,0,0,0,54,0,0,0,0,0,0,0,31,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-12','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-13','',94,'{"pd":[0,1,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,0,30,0,0,0,0,0,0,0,42,0,0,0,0,0,0,0,0,10,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-13','',306,'{"pd":[0,26,0,0,0,0,0,0,0,92,0,0,0,0,0,0,0,0,136,0,0,0,0,0,0,0,43,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-13','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-13','region=north',45,'{"pd":[0,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-13','region=north',156,'{"pd":[0,14,0,0,0,0,0,0,0,45,0,0,0,0,0,0,0,0,71,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-13','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-13','region=south',49,'{"pd":[0,1,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,12,0,0,0,0,0,0,0,24,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-13','region=south',150,'{"pd":[0,12,0,0,0,0,0,0,0,47,0,0,0,0,0,0,0,0,65,0,0,0,0,0,0,0,24,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-13','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-14','',103,'{"pd":[0,1,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,39,0,0,0,0,0,0,0,0,15,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-14','',297,'{"pd":[0,19,0,0,0,0,0,0,0,81,0,0,0,0,0,0,0,0,122,0,0,0,0,0,0,0,66,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-14','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-14','region=north',51,'{"pd":[0,1,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-14','region=north',148,'{"pd":[0,9,0,0,0,0,0,0,0,40,0,0,0,0,0,0,0,0,64,0,0,0,0,0,0,0,28,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-14','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-14','region=south',52,'{"pd":[0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,16,0,0,0,0,0,0,0,20,0,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-14','region=south',149,'{"pd":[0,10,0,0,0,0,0,0,0,41,0,0,0,0,0,0,0,0,58,0,0,0,0,0,0,0,38,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-14','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-15','',94,'{"pd":[0,4,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,32,0,0,0,0,0,0,0,40,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-15','',306,'{"pd":[0,26,0,0,0,0,0,0,0,77,0,0,0,0,0,0,0,0,137,0,0,0,0,0,0,0,57,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-15','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-15','region=north',55,'{"pd":[0,2,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,19,0,0,0,0,0,0,0,23,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-15','region=north',144,'{"pd":[0,13,0,0,0,0,0,0,0,39,0,0,0,0,0,0,0,0,64,0,0,0,0,0,0,0,24,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-15','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-15','region=south',39,'{"pd":[0,2,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,17,0,0,0,0,0,0,0,0,3,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-15','region=south',162,'{"pd":[0,13,0,0,0,0,0,0,0,38,0,0,0,0,0,0,0,0,73,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-15','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-16','',88,'{"pd":[0,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,28,0,0,0,0,0,0,0,40,0,0,0,0,0,0,0,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-16','',312,'{"pd":[0,29,0,0,0,0,0,0,0,80,0,0,0,0,0,0,0,0,119,0,0,0,0,0,0,0,71,0,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-16','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-16','region=north',45,'{"pd":[0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,13,0,0,0,0,0,0,0,22,0,0,0,0,0,0,0,0,8,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-16','region=north',170,'{"pd":[0,18,0,0,0,0,0,0,0,47,0,0,0,0,0,0,0,0,58,0,0,0,0,0,0,0,42,0,0,0,0,0,0,0,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-16','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: events','2024-01-16','region=south',43,'{"pd":[0,0,0,0,0,0,0,0,0,4,0,0,0,0,0,0,0,0,15,0,0,0,0,0,0,0,18,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: non_events','2024-01-16','region=south',142,'{"pd":[0,11,0,0,0,0,0,0,0,33,0,0,0,0,0,0,0,0,61,0,0,0,0,0,0,0,29,0,0,0,0,0,0,0,0,6,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'score_bins: unknown','2024-01-16','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-17','',119,'{"pd":[0,1,0,16,0,36,0,41,0,22,0,3,0,0,0,0,0,11900000000,0,31000000000,0,30600000000,0,12800000000,0,2000000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-17','',321,'{"pd":[0,27,0,103,0,119,0,61,0,10,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-17','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-17','region=north',61,'{"pd":[0,1,0,11,0,15,0,25,0,7,0,2,0,0,0,0,0,6200000000,0,15600000000,0,15900000000,0,4800000000,0,1500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-17','region=north',165,'{"pd":[0,17,0,51,0,63,0,28,0,5,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-17','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-17','region=south',58,'{"pd":[0,0,0,5,0,21,0,16,0,15,0,1,0,0,0,0,0,5700000000,0,15400000000,0,14700000000,0,8000000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-17','region=south',156,'{"pd":[0,10,0,52,0,56,0,33,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-17','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-10-17','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-10-17','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-10-17','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-10-18','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-10-18','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-10-18','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-10-19','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-10-19','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-10-19','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-10-20','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-10-20','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-10-20','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-10-21','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-10-21','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-10-21','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-10-22','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-10-22','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-10-22','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-10-23','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-10-23','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-10-23','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-10-24','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-10-24','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-10-24','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-10-25','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-10-25','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-10-25','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-10-26','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-10-26','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-10-26','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-10-27','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-10-27','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-10-27','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-10-28','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-10-28','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-10-28','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-10-29','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-10-29','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-10-29','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-10-30','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-10-30','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-10-30','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-10-31','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-10-31','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-10-31','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-01','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-01','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-01','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-02','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-02','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-02','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-03','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-03','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-03','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-04','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-04','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-04','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-05','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-05','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-05','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-06','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-06','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-06','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-07','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-07','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-07','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-08','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-08','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-08','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-09','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-09','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-09','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-10','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-10','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-10','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-11','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-11','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-11','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-12','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-12','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-12','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-13','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-13','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-13','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-14','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-14','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-14','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-15','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-15','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-15','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-16','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-16','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-16','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-17','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-17','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-17','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-18','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-18','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-18','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-19','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-19','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-19','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-20','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-20','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-20','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-21','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-21','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-21','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-22','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-22','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-22','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-23','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-23','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-23','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-24','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-24','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-24','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-25','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-25','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-25','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-26','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-26','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-26','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-27','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-27','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-27','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-28','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-28','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-28','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-29','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-29','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-29','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-11-30','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-11-30','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-11-30','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-01','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-01','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-01','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-02','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-02','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-02','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-03','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-03','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-03','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-04','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-04','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-04','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-05','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-05','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-05','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-06','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-06','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-06','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-07','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-07','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-07','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-08','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-08','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-08','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-09','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-09','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-09','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-10','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-10','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-10','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-11','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-11','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-11','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-12','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-12','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-12','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-13','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-13','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-13','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-14','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-14','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-14','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-15','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-15','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-15','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-16','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-16','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-16','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-17','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-17','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-17','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-18','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-18','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-18','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-19','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-19','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-19','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-20','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-20','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-20','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-21','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-21','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-21','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-22','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-22','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-22','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-23','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-23','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-23','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-24','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-24','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-24','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-25','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-25','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-25','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-26','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-26','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-26','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-27','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-27','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-27','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-28','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-28','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-28','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-29','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-29','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-29','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-30','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-30','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-30','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2023-12-31','',0,'{"pd":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2023-12-31','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2023-12-31','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-01','',99,'{"pd":[0,1,0,17,0,39,0,34,0,7,0,1,0,0,0,0,0,10000000000,0,34800000000,0,25800000000,0,6000000000,0,1000000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-01','',301,'{"pd":[0,22,0,83,0,135,0,52,0,8,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-01','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-01','region=north',60,'{"pd":[0,0,0,13,0,21,0,21,0,4,0,1,0,0,0,0,0,5200000000,0,16200000000,0,14100000000,0,3600000000,0,1000000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-01','region=north',138,'{"pd":[0,7,0,39,0,60,0,26,0,5,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-01','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-01','region=south',39,'{"pd":[0,1,0,4,0,18,0,13,0,3,0,0,0,0,0,0,0,4800000000,0,18600000000,0,11700000000,0,2400000000,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-01','region=south',163,'{"pd":[0,15,0,44,0,75,0,26,0,3,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-01','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-02','',92,'{"pd":[0,1,0,7,0,29,0,42,0,13,0,0,0,0,0,0,0,9400000000,0,30000000000,0,30300000000,0,10800000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-02','',308,'{"pd":[0,26,0,87,0,121,0,59,0,14,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-02','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-02','region=north',51,'{"pd":[0,1,0,4,0,18,0,22,0,6,0,0,0,0,0,0,0,3600000000,0,14600000000,0,15600000000,0,4800000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-02','region=north',139,'{"pd":[0,15,0,32,0,55,0,30,0,6,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-02','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-02','region=south',41,'{"pd":[0,0,0,3,0,11,0,20,0,7,0,0,0,0,0,0,0,5800000000,0,15400000000,0,14700000000,0,6000000000,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-02','region=south',169,'{"pd":[0,11,0,55,0,66,0,29,0,8,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-02','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-03','',85,'{"pd":[0,0,0,9,0,23,0,33,0,18,0,2,0,0,0,0,0,9600000000,0,28400000000,0,31800000000,0,11200000000,0,2000000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-03','',315,'{"pd":[0,24,0,87,0,119,0,73,0,10,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-03','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-03','region=north',37,'{"pd":[0,0,0,3,0,9,0,14,0,10,0,1,0,0,0,0,0,4200000000,0,13400000000,0,16500000000,0,6000000000,0,1500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-03','region=north',159,'{"pd":[0,14,0,39,0,58,0,41,0,5,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-03','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-03','region=south',48,'{"pd":[0,0,0,6,0,14,0,19,0,8,0,1,0,0,0,0,0,5400000000,0,15000000000,0,15300000000,0,5200000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-03','region=south',156,'{"pd":[0,10,0,48,0,61,0,32,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-03','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-04','',90,'{"pd":[0,2,0,10,0,22,0,44,0,11,0,1,0,0,0,0,0,9900000000,0,26800000000,0,31500000000,0,11600000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-04','',310,'{"pd":[0,30,0,89,0,112,0,61,0,18,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-04','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-04','region=north',36,'{"pd":[0,0,0,5,0,10,0,18,0,3,0,0,0,0,0,0,0,5000000000,0,10600000000,0,13800000000,0,3200000000,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-04','region=north',134,'{"pd":[0,13,0,45,0,43,0,28,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-04','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-04','region=south',54,'{"pd":[0,2,0,5,0,12,0,26,0,8,0,1,0,0,0,0,0,4900000000,0,16200000000,0,17700000000,0,8400000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-04','region=south',176,'{"pd":[0,17,0,44,0,69,0,33,0,13,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-04','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-05','',91,'{"pd":[0,1,0,9,0,29,0,38,0,13,0,1,0,0,0,0,0,10900000000,0,27600000000,0,28200000000,0,11200000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-05','',309,'{"pd":[0,29,0,100,0,109,0,56,0,15,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-05','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-05','region=north',48,'{"pd":[0,1,0,3,0,16,0,19,0,8,0,1,0,0,0,0,0,4800000000,0,14000000000,0,13500000000,0,7200000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-05','region=north',149,'{"pd":[0,14,0,45,0,54,0,26,0,10,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-05','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-05','region=south',43,'{"pd":[0,0,0,6,0,13,0,19,0,5,0,0,0,0,0,0,0,6100000000,0,13600000000,0,14700000000,0,4000000000,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-05','region=south',160,'{"pd":[0,15,0,55,0,55,0,30,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-05','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-06','',105,'{"pd":[0,1,0,8,0,31,0,51,0,12,0,2,0,0,0,0,0,9100000000,0,28800000000,0,31800000000,0,8800000000,0,1500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-06','',295,'{"pd":[0,33,0,83,0,113,0,55,0,10,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-06','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-06','region=north',59,'{"pd":[0,1,0,4,0,20,0,27,0,6,0,1,0,0,0,0,0,5100000000,0,17200000000,0,16500000000,0,3600000000,0,1000000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-06','region=north',159,'{"pd":[0,14,0,47,0,66,0,28,0,3,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-06','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-06','region=south',46,'{"pd":[0,0,0,4,0,11,0,24,0,6,0,1,0,0,0,0,0,4000000000,0,11600000000,0,15300000000,0,5200000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-06','region=south',136,'{"pd":[0,19,0,36,0,47,0,27,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-06','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-07','',87,'{"pd":[0,0,0,5,0,40,0,34,0,7,0,1,0,0,0,0,0,8300000000,0,32400000000,0,33300000000,0,7600000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-07','',313,'{"pd":[0,24,0,78,0,122,0,77,0,12,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-07','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-07','region=north',35,'{"pd":[0,0,0,1,0,17,0,13,0,3,0,1,0,0,0,0,0,3900000000,0,15800000000,0,17700000000,0,3200000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-07','region=north',163,'{"pd":[0,12,0,38,0,62,0,46,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-07','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-07','region=south',52,'{"pd":[0,0,0,4,0,23,0,21,0,4,0,0,0,0,0,0,0,4400000000,0,16600000000,0,15600000000,0,4400000000,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-07','region=south',150,'{"pd":[0,12,0,40,0,60,0,31,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-07','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-08','',87,'{"pd":[0,0,0,9,0,29,0,38,0,8,0,3,0,0,0,0,0,10700000000,0,30400000000,0,30600000000,0,5600000000,0,1500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-08','',313,'{"pd":[0,22,0,98,0,123,0,64,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-08','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-08','region=north',37,'{"pd":[0,0,0,4,0,11,0,18,0,3,0,1,0,0,0,0,0,5700000000,0,15400000000,0,14700000000,0,2000000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-08','region=north',163,'{"pd":[0,11,0,53,0,66,0,31,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-08','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-08','region=south',50,'{"pd":[0,0,0,5,0,18,0,20,0,5,0,2,0,0,0,0,0,5000000000,0,15000000000,0,15900000000,0,3600000000,0,1000000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-08','region=south',150,'{"pd":[0,11,0,45,0,57,0,33,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-08','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-09','',91,'{"pd":[0,2,0,6,0,20,0,43,0,17,0,3,0,0,0,0,0,9000000000,0,27200000000,0,32400000000,0,12400000000,0,1500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-09','',309,'{"pd":[0,30,0,84,0,116,0,65,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-09','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-09','region=north',37,'{"pd":[0,1,0,3,0,7,0,19,0,6,0,1,0,0,0,0,0,4600000000,0,13400000000,0,15900000000,0,4800000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-09','region=north',156,'{"pd":[0,13,0,43,0,60,0,34,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-09','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-09','region=south',54,'{"pd":[0,1,0,3,0,13,0,24,0,11,0,2,0,0,0,0,0,4400000000,0,13800000000,0,16500000000,0,7600000000,0,1000000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-09','region=south',153,'{"pd":[0,17,0,41,0,56,0,31,0,8,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-09','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-10','',94,'{"pd":[0,0,0,9,0,36,0,33,0,12,0,3,1,0,0,0,0,10800000000,0,31000000000,0,26700000000,0,8800000000,0,1500000000,600000000,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-10','',306,'{"pd":[0,22,0,99,0,119,0,56,0,10,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-10','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-10','region=north',47,'{"pd":[0,0,0,4,0,18,0,17,0,6,0,2,0,0,0,0,0,5500000000,0,13400000000,0,14100000000,0,4000000000,0,1000000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-10','region=north',148,'{"pd":[0,14,0,51,0,49,0,30,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-10','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-10','region=south',47,'{"pd":[0,0,0,5,0,18,0,16,0,6,0,1,1,0,0,0,0,5300000000,0,17600000000,0,12600000000,0,4800000000,0,500000000,600000000,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-10','region=south',158,'{"pd":[0,8,0,48,0,70,0,26,0,6,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-10','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-11','',87,'{"pd":[0,3,0,5,0,30,0,34,0,15,0,0,0,0,0,0,0,9100000000,0,31200000000,0,29700000000,0,8800000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-11','',313,'{"pd":[0,28,0,86,0,126,0,65,0,7,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-11','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-11','region=north',37,'{"pd":[0,0,0,2,0,13,0,16,0,6,0,0,0,0,0,0,0,5200000000,0,14600000000,0,16500000000,0,4400000000,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-11','region=north',167,'{"pd":[0,13,0,50,0,60,0,39,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-11','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-11','region=south',50,'{"pd":[0,3,0,3,0,17,0,18,0,9,0,0,0,0,0,0,0,3900000000,0,16600000000,0,13200000000,0,4400000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-11','region=south',146,'{"pd":[0,15,0,36,0,66,0,26,0,2,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-11','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-12','',90,'{"pd":[0,0,0,8,0,32,0,36,0,13,0,1,0,0,0,0,0,8700000000,0,29800000000,0,31500000000,0,11600000000,0,1500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-12','',310,'{"pd":[0,27,0,79,0,117,0,69,0,16,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-12','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-12','region=north',43,'{"pd":[0,0,0,6,0,16,0,17,0,4,0,0,0,0,0,0,0,4700000000,0,15800000000,0,16500000000,0,4000000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-12','region=north',163,'{"pd":[0,14,0,41,0,63,0,38,0,6,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-12','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-12','region=south',47,'{"pd":[0,0,0,2,0,16,0,19,0,9,0,1,0,0,0,0,0,4000000000,0,14000000000,0,15000000000,0,7600000000,0,1000000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-12','region=south',147,'{"pd":[0,13,0,38,0,54,0,31,0,10,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-12','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-13','',94,'{"pd":[0,1,0,8,0,30,0,42,0,10,0,3,0,0,0,0,0,10000000000,0,33200000000,0,25500000000,0,7600000000,0,1500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-13','',306,'{"pd":[0,26,0,92,0,136,0,43,0,9,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-13','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-13','region=north',45,'{"pd":[0,0,0,3,0,18,0,18,0,5,0,1,0,0,0,0,0,4800000000,0,17800000000,0,11100000000,0,4800000000,0,500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-13','region=north',156,'{"pd":[0,14,0,45,0,71,0,19,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-13','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-13','region=south',49,'{"pd":[0,1,0,5,0,12,0,24,0,5,0,2,0,0,0,0,0,5200000000,0,15400000000,0,14400000000,0,2800000000,0,1000000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-13','region=south',150,'{"pd":[0,12,0,47,0,65,0,24,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-13','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-14','',103,'{"pd":[0,1,0,11,0,33,0,39,0,15,0,4,0,0,0,0,0,9200000000,0,31000000000,0,31500000000,0,9200000000,0,2500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-14','',297,'{"pd":[0,19,0,81,0,122,0,66,0,8,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-14','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-14','region=north',51,'{"pd":[0,1,0,7,0,17,0,19,0,6,0,1,0,0,0,0,0,4700000000,0,16200000000,0,14100000000,0,4800000000,0,1000000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-14','region=north',148,'{"pd":[0,9,0,40,0,64,0,28,0,6,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-14','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-14','region=south',52,'{"pd":[0,0,0,4,0,16,0,20,0,9,0,3,0,0,0,0,0,4500000000,0,14800000000,0,17400000000,0,4400000000,0,1500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-14','region=south',149,'{"pd":[0,10,0,41,0,58,0,38,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-14','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-15','',94,'{"pd":[0,4,0,6,0,32,0,40,0,8,0,4,0,0,0,0,0,8300000000,0,33800000000,0,29100000000,0,6400000000,0,2500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-15','',306,'{"pd":[0,26,0,77,0,137,0,57,0,8,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-15','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-15','region=north',55,'{"pd":[0,2,0,3,0,19,0,23,0,5,0,3,0,0,0,0,0,4200000000,0,16600000000,0,14100000000,0,3600000000,0,1500000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-15','region=north',144,'{"pd":[0,13,0,39,0,64,0,24,0,4,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-15','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-15','region=south',39,'{"pd":[0,2,0,3,0,13,0,17,0,3,0,1,0,0,0,0,0,4100000000,0,17200000000,0,15000000000,0,2800000000,0,1000000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-15','region=south',162,'{"pd":[0,13,0,38,0,73,0,33,0,4,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-15','region=south',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-16','',88,'{"pd":[0,0,0,6,0,28,0,40,0,14,0,0,0,0,0,0,0,8600000000,0,29400000000,0,33300000000,0,10000000000,0,1000000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-16','',312,'{"pd":[0,29,0,80,0,119,0,71,0,11,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-16','',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-16','region=north',45,'{"pd":[0,0,0,2,0,13,0,22,0,8,0,0,0,0,0,0,0,4900000000,0,14200000000,0,19200000000,0,5200000000,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-16','region=north',170,'{"pd":[0,18,0,47,0,58,0,42,0,5,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-16','region=north',0,'{}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: events','2024-01-16','region=south',43,'{"pd":[0,0,0,4,0,15,0,18,0,6,0,0,0,0,0,0,0,3700000000,0,15200000000,0,14100000000,0,4800000000,0,1000000000,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: non_events','2024-01-16','region=south',142,'{"pd":[0,11,0,33,0,61,0,29,0,6,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_counts" VALUES('loans',1,'pd_by_grade: unknown','2024-01-16','region=south',0,'{}',NULL);
CREATE TABLE monitoring_definitions (
	id TEXT NOT NULL, 
	rules JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "monitoring_definitions" VALUES('dc60c6ceb6893eab','{"binning":"quantile","bins":null,"closed":"left","missing":"bin","smoothing":"when_empty","alpha":0.5,"floor":0.0001,"thresholds":{"amber":0.1,"red":0.25},"name":"loans","owner":null,"period":"day","timezone":"UTC","kind":"flow","reference":{"from":"2024-01-01","to":"2024-01-14","table":null,"file":null,"where":null,"rolling":null},"features":{"x":{"binning":"quantile","bins":null,"closed":"left","missing":"bin","smoothing":"when_empty","alpha":0.5,"floor":0.0001,"thresholds":{"amber":0.1,"red":0.25},"type":"numeric","edges":[-1.0,0.0,1.0],"special":[],"groups":null,"order":null,"points":{"ranges":[30.0,20.0,10.0,0.0],"groups":[],"values":{},"other":null,"missing":null}},"kind":{"binning":"quantile","bins":null,"closed":"left","missing":"bin","smoothing":"when_empty","alpha":0.5,"floor":0.0001,"thresholds":{"amber":0.1,"red":0.25},"type":"categorical","edges":null,"special":[],"groups":null,"order":null,"points":null},"pd":{"binning":"quantile","bins":null,"closed":"left","missing":"bin","smoothing":"when_empty","alpha":0.5,"floor":0.0001,"thresholds":{"amber":0.1,"red":0.25},"type":"numeric","edges":null,"special":[],"groups":null,"order":null,"points":null}},"target":{"column":"bad","event":"1","event_date":null,"horizon":null,"matures_after":"1 day","min_events":50,"iv_fall":{"amber":0.3,"red":0.5}},"score":[{"column":"pd","type":"pd","higher_is":null,"order":[],"grades":null,"from":null,"to":null,"initial_auc":null,"gini_fall":{"amber":0.05,"red":0.1},"excess_defaults":{"amber":0.2,"red":0.5},"fewer_defaults":{"amber":0.2,"red":0.5}}],"segments":["region"],"window":1,"min_rows":200,"recheck":7,"holidays":[],"alerts":{"when":"significant","band":"amber","false_alarm_rate":0.01,"remind_after":"7 days","recover_after":2,"portfolio":[]},"dropped":[]}');
CREATE TABLE monitoring_evaluations (
	monitor TEXT NOT NULL, 
	track TEXT NOT NULL, 
	period DATE NOT NULL, 
	baseline INTEGER NOT NULL, 
	run INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	rows BIGINT NOT NULL, 
	failed BOOLEAN NOT NULL, 
	inputs JSON NOT NULL, 
	expected_rows DOUBLE, 
	alarm TEXT, 
	checked_on DATE, 
	definition TEXT, 
	versions JSON, 
	stored_at DATETIME, 
	judged_at DATETIME, 
	faults JSON, 
	left_out JSON, 
	undated BIGINT, 
	PRIMARY KEY (monitor, track, period)
);
INSERT INTO "monitoring_evaluations" VALUES('loans','drift','2024-01-17',1,2,'ok',440,0,'["2023-11-15","2023-11-16","2023-11-17","2023-11-18","2023-11-19","2023-11-20","2023-11-21","2023-11-22","2023-11-23","2023-11-24","2023-11-25","2023-11-26","2023-11-27","2023-11-28","2023-11-29","2023-11-30","2023-12-01","2023-12-02","2023-12-03","2023-12-04","2023-12-05","2023-12-06","2023-12-07","2023-12-08","2023-12-09","2023-12-10","2023-12-11","2023-12-12","2023-12-13","2023-12-14","2023-12-15","2023-12-16","2023-12-17","2023-12-18","2023-12-19","2023-12-20","2023-12-21","2023-12-22","2023-12-23","2023-12-24","2023-12-25","2023-12-26","2023-12-27","2023-12-28","2023-12-29","2023-12-30","2023-12-31","2024-01-01","2024-01-02","2024-01-03","2024-01-04","2024-01-05","2024-01-06","2024-01-07","2024-01-08","2024-01-09","2024-01-10","2024-01-11","2024-01-12","2024-01-13","2024-01-14","2024-01-15","2024-01-16"]',400.0,NULL,'2024-01-19','dc60c6ceb6893eab','{"psi":2,"js_distance":2,"null_share":2,"score_effect":2,"score_shift":2}','2027-01-04 20:22:58.068669','2027-01-04 20:22:58.068669','[]','[]',0);
INSERT INTO "monitoring_evaluations" VALUES('loans','drift','2024-01-18',1,2,'ok',400,0,'["2023-11-16","2023-11-17","2023-11-18","2023-11-19","2023-11-20","2023-11-21","2023-11-22","2023-11-23","2023-11-24","2023-11-25","2023-11-26","2023-11-27","2023-11-28","2023-11-29","2023-11-30","2023-12-01","2023-12-02","2023-12-03","2023-12-04","2023-12-05","2023-12-06","2023-12-07","2023-12-08","2023-12-09","2023-12-10","2023-12-11","2023-12-12","2023-12-13","2023-12-14","2023-12-15","2023-12-16","2023-12-17","2023-12-18","2023-12-19","2023-12-20","2023-12-21","2023-12-22","2023-12-23","2023-12-24","2023-12-25","2023-12-26","2023-12-27","2023-12-28","2023-12-29","2023-12-30","2023-12-31","2024-01-01","2024-01-02","2024-01-03","2024-01-04","2024-01-05","2024-01-06","2024-01-07","2024-01-08","2024-01-09","2024-01-10","2024-01-11","2024-01-12","2024-01-13","2024-01-14","2024-01-15","2024-01-16","2024-01-17"]',400.0,NULL,'2024-01-19','dc60c6ceb6893eab','{"psi":2,"js_distance":2,"null_share":2,"score_effect":2,"score_shift":2}','2027-01-04 20:22:58.754792','2027-01-04 20:22:58.754792','[]','[]',0);
INSERT INTO "monitoring_evaluations" VALUES('loans','outcomes','2024-01-17',1,2,'ok',440,0,'["2023-10-17","2023-10-18","2023-10-19","2023-10-20","2023-10-21","2023-10-22","2023-10-23","2023-10-24","2023-10-25","2023-10-26","2023-10-27","2023-10-28","2023-10-29","2023-10-30","2023-10-31","2023-11-01","2023-11-02","2023-11-03","2023-11-04","2023-11-05","2023-11-06","2023-11-07","2023-11-08","2023-11-09","2023-11-10","2023-11-11","2023-11-12","2023-11-13","2023-11-14","2023-11-15","2023-11-16","2023-11-17","2023-11-18","2023-11-19","2023-11-20","2023-11-21","2023-11-22","2023-11-23","2023-11-24","2023-11-25","2023-11-26","2023-11-27","2023-11-28","2023-11-29","2023-11-30","2023-12-01","2023-12-02","2023-12-03","2023-12-04","2023-12-05","2023-12-06","2023-12-07","2023-12-08","2023-12-09","2023-12-10","2023-12-11","2023-12-12","2023-12-13","2023-12-14","2023-12-15","2023-12-16","2023-12-17","2023-12-18","2023-12-19","2023-12-20","2023-12-21","2023-12-22","2023-12-23","2023-12-24","2023-12-25","2023-12-26","2023-12-27","2023-12-28","2023-12-29","2023-12-30","2023-12-31","2024-01-01","2024-01-02","2024-01-03","2024-01-04","2024-01-05","2024-01-06","2024-01-07","2024-01-08","2024-01-09","2024-01-10","2024-01-11","2024-01-12","2024-01-13","2024-01-14","2024-01-15","2024-01-16"]',NULL,NULL,'2024-01-19','dc60c6ceb6893eab','{"iv":2,"woe_flips":1,"auc":1,"gini":2,"ks":1,"calibration":2,"ecb_auc":1,"hosmer_lemeshow":1,"event_rate":1,"unknown_share":1}','2027-01-04 20:22:58.074526','2027-01-04 20:22:58.794524','[]','[]',NULL);
INSERT INTO "monitoring_evaluations" VALUES('loans','outcomes','2024-01-18',1,2,'pending',400,0,'[]',NULL,NULL,'2024-01-19','dc60c6ceb6893eab','{"iv":2,"woe_flips":1,"auc":1,"gini":2,"ks":1,"calibration":2,"ecb_auc":1,"hosmer_lemeshow":1,"event_rate":1,"unknown_share":1}','2027-01-04 20:22:58.794524',NULL,'[]','[]',NULL);
CREATE TABLE monitoring_metrics (
	monitor TEXT NOT NULL, 
	period DATE NOT NULL, 
	track TEXT NOT NULL, 
	segment TEXT NOT NULL, 
	feature TEXT NOT NULL, 
	metric TEXT NOT NULL, 
	baseline INTEGER NOT NULL, 
	status TEXT NOT NULL, 
	window_start DATE NOT NULL, 
	rows BIGINT, 
	reference_rows BIGINT, 
	value DOUBLE, 
	band TEXT, 
	p_value DOUBLE, 
	significant BOOLEAN, 
	reference_value DOUBLE, 
	low DOUBLE, 
	high DOUBLE, 
	bins INTEGER, 
	smoothing TEXT, 
	js_distance DOUBLE, 
	null_share DOUBLE, 
	since DATE, 
	detail JSON, 
	cell JSON, 
	cell_key TEXT DEFAULT '' NOT NULL, 
	noise_level DOUBLE, 
	CONSTRAINT monitoring_metrics_pkey PRIMARY KEY (monitor, period, track, segment, feature, metric, cell_key)
);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','drift','','x','psi',1,'ok','2024-01-17',440,5600,1.38996625121591771759e-03,'green',1.0,0,NULL,NULL,NULL,4,NULL,1.31808258395358594144e-02,0.0,NULL,NULL,NULL,'',4.60523214431188612771e-02);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','drift','','kind','psi',1,'ok','2024-01-17',440,5600,1.05651702318783130216e-03,'green',1.0,0,NULL,NULL,NULL,3,NULL,1.14911955431409671529e-02,0.0,NULL,NULL,NULL,'',4.12817665388566443218e-02);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','drift','','pd','psi',1,'ok','2024-01-17',440,5600,1.33778930366895906778e-02,'green',1.0,0,NULL,NULL,NULL,7,'when_empty 0.5',3.80551387762944406945e-02,0.0,NULL,NULL,NULL,'',6.0771834235328878182e-02);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','drift','region=north','x','psi',1,'ok','2024-01-17',226,2765,1.54030511078947652398e-02,'green',1.0,0,NULL,NULL,NULL,4,NULL,4.38575604201925373093e-02,0.0,NULL,NULL,NULL,'',8.99224498815664463613e-02);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','drift','region=north','kind','psi',1,'ok','2024-01-17',226,2765,1.83997941026680820672e-03,'green',1.0,0,NULL,NULL,NULL,3,NULL,0.0151638248273225,0.0,NULL,NULL,NULL,'',1.05342358382815068362e-01);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','drift','region=north','pd','psi',1,'ok','2024-01-17',226,2765,1.57988080516326609425e-02,'green',5.4118008817447260661e-01,0,NULL,NULL,NULL,6,NULL,4.42881833741767538814e-02,0.0,NULL,NULL,NULL,'',1.08317947168708142435e-01);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','drift','region=south','x','psi',1,'ok','2024-01-17',214,2835,4.87891662250011359097e-03,'green',1.0,0,NULL,NULL,NULL,4,NULL,0.0246916127432566,0.0,NULL,NULL,NULL,'',0.0993983889950639);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','drift','region=south','kind','psi',1,'ok','2024-01-17',214,2835,1.17318154200981850099e-02,'green',5.10901397451233418856e-01,0,NULL,NULL,NULL,3,NULL,0.0382683365126439,0.0,NULL,NULL,NULL,'',9.34983290506764402882e-02);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','drift','region=south','pd','psi',1,'ok','2024-01-17',214,2835,2.80687006764092882027e-02,'green',9.37445624464921745122e-01,0,NULL,NULL,NULL,7,'when_empty 0.5',5.78942506507996168529e-02,0.0,NULL,NULL,NULL,'',1.25736910053417416666e-01);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','drift','','x','score_effect',1,'ok','2024-01-17',440,5600,1.93181818181825670777e-02,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','drift','region=north','x','score_effect',1,'ok','2024-01-17',226,2765,4.83221046904254825093e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','drift','region=south','x','score_effect',1,'ok','2024-01-17',214,2835,-4.70800573604313044029e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','drift','','pd','score_shift',1,'ok','2024-01-17',440,5600,1.93181818181825670777e-02,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','drift','region=north','pd','score_shift',1,'ok','2024-01-17',226,2765,4.83221046904254825093e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','drift','region=south','pd','score_shift',1,'ok','2024-01-17',214,2835,-4.70800573604313044029e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','drift','','x','psi',1,'ok','2024-01-18',400,5600,8.8783008717778577612e-01,'red',2.74319692464411574585e-12,1,NULL,NULL,NULL,4,NULL,3.22812616098123617014e-01,0.0,'2024-01-18','{"bins":[{"bin":"[1, inf)","reference":0.165,"current":0.54,"contribution":0.44460887462165233},{"bin":"[-1, 0)","reference":0.33732142857142855,"current":0.115,"contribution":0.2392410100070462},{"bin":"(-inf, -1)","reference":0.15946428571428573,"current":0.0325,"contribution":0.20194684008778382}],"mix":{"region":-0.00012},"test":{"of":"window","distance":0.8737968175368362,"spread":0.05175491695067656},"moves_with":["pd"]}',NULL,'',5.00591674294092320307e-02);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','drift','','kind','psi',1,'ok','2024-01-18',400,5600,0.00760489959367799,'green',7.79813407378808554071e-01,0,NULL,NULL,NULL,3,NULL,0.0308246874204101,0.0,NULL,NULL,NULL,'',4.4781904686087295464e-02);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','drift','','pd','psi',1,'ok','2024-01-18',400,5600,1.03129711555869785222e+00,'red',7.02156060295823754692e-12,1,NULL,NULL,NULL,7,NULL,3.40563159122396541533e-01,0.0,'2024-01-18','{"bins":[{"bin":"[0.4, 0.400001)","reference":0.05857142857142857,"current":0.245,"contribution":0.2667813736959573},{"bin":"[0.1, 0.100001)","reference":0.2405357142857143,"current":0.0625,"contribution":0.23993909211805786},{"bin":"[0.5, 0.500001)","reference":0.006071428571428571,"current":0.0675,"contribution":0.14795278264735334}],"mix":{"region":-0.000159},"test":{"of":"window","distance":1.0361256886370025,"spread":0.0568149704380763},"moves_with":["x"]}',NULL,'',6.79333022768180277983e-02);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','drift','region=north','x','psi',1,'ok','2024-01-18',207,2765,1.08119934675341045071e+00,'red',2.1009221633954821421e-10,1,NULL,NULL,NULL,4,NULL,3.53891422414725598244e-01,0.0,'2024-01-18','{"bins":[{"bin":"[1, inf)","reference":0.15804701627486437,"current":0.5700483091787439,"contribution":0.5285270211991991},{"bin":"[-1, 0)","reference":0.3312839059674503,"current":0.08695652173913043,"contribution":0.32680436510446176},{"bin":"(-inf, -1)","reference":0.15913200723327306,"current":0.028985507246376812,"contribution":0.2216314382238688}],"test":{"of":"window","distance":1.0512011370085175,"spread":0.07205956929651348}}',NULL,'',9.70428883427411070883e-02);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','drift','region=north','kind','psi',1,'ok','2024-01-18',207,2765,4.11565065089918580287e-02,'green',1.39575507438355839173e-01,0,NULL,NULL,NULL,3,NULL,7.16469472561331727211e-02,0.0,NULL,NULL,NULL,'',1.05563075422938495995e-01);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','drift','region=north','pd','psi',1,'ok','2024-01-18',207,2765,1.15186799047080490332e+00,'red',8.56190816660032611926e-10,1,NULL,NULL,NULL,7,'when_empty 0.5',3.61032015520294624622e-01,0.0,'2024-01-18','{"bins":[{"bin":"[0.4, 0.400001)","reference":0.05461121157323689,"current":0.2463768115942029,"contribution":0.2844379535154612},{"bin":"[0.1, 0.100001)","reference":0.2423146473779385,"current":0.05314009661835749,"contribution":0.27929151040111655},{"bin":"[0.2, 0.200001)","reference":0.37685352622061485,"current":0.16908212560386474,"contribution":0.16700895527072243}],"test":{"of":"window","distance":1.1373715363142667,"spread":0.07205956929651348}}',NULL,'',1.1709456410661897574e-01);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','drift','region=south','x','psi',1,'ok','2024-01-17',407,2835,1.77456990673506675992e-01,'amber',3.99539446065184153372e-08,1,NULL,NULL,NULL,4,NULL,1.47896446916571083773e-01,0.0,'2024-01-18','{"bins":[{"bin":"[1, inf)","reference":0.17178130511463846,"current":0.3316953316953317,"contribution":0.105222579718968},{"bin":"[-1, 0)","reference":0.3432098765432099,"current":0.24078624078624078,"contribution":0.036302272736480935},{"bin":"(-inf, -1)","reference":0.15978835978835979,"current":0.09336609336609336,"contribution":0.0356901407235813}],"test":{"of":"alone","distance":0.7124368793815491,"spread":0.07856303182330805}}',NULL,'',5.48374777429379636761e-02);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','drift','region=south','kind','psi',1,'ok','2024-01-17',407,2835,1.63067772198873493783e-03,'green',1.0,0,NULL,NULL,NULL,3,NULL,1.4275747456712986963e-02,0.0,NULL,NULL,NULL,'',5.11730623872583417766e-02);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','drift','region=south','pd','psi',1,'ok','2024-01-17',407,2835,2.51035195393122967377e-01,'red',2.61987643446670428787e-08,1,NULL,NULL,NULL,7,NULL,1.72619408310282218543e-01,0.0,'2024-01-18','{"bins":[{"bin":"[0.4, 0.400001)","reference":0.06243386243386243,"current":0.16461916461916462,"contribution":0.09907140104524102},{"bin":"[0.5, 0.500001)","reference":0.005643738977072311,"current":0.036855036855036855,"contribution":0.058566299751322985},{"bin":"[0, 1e-09)","reference":0.06807760141093475,"current":0.029484029484029485,"contribution":0.032295082015742806}],"test":{"of":"alone","distance":0.9247162511381859,"spread":0.08334034225282484}}',NULL,'',0.0722468241484513);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','drift','','x','score_effect',1,'ok','2024-01-18',400,5600,-8.5125,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','drift','region=north','x','score_effect',1,'ok','2024-01-18',207,2765,-9.16621677105992,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','drift','region=south','x','score_effect',1,'ok','2024-01-17',407,2835,-3.95182195182195261651e+00,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','drift','','pd','score_shift',1,'ok','2024-01-18',400,5600,-8.5125,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','drift','region=north','pd','score_shift',1,'ok','2024-01-18',207,2765,-9.16621677105992,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','drift','region=south','pd','score_shift',1,'ok','2024-01-17',407,2835,-3.95182195182195261651e+00,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','','x','iv',1,'ok','2024-01-17',440,5600,6.37390694483906172784e-01,'green',2.4116193513681333238e-01,0,7.53669302154841069807e-01,3.15915997280815596948e-01,1.00862682431906591773e+00,4,NULL,NULL,NULL,NULL,'{"events":119,"unbiased":0.6028348160577693,"strength":"suspicious","woe":[["(-inf, -1)",1.5413791839389457],["[-1, 0)",0.3939767311014041],["[0, 1)",-0.04646809590278714],["[1, inf)",-1.3195305412269027]],"reference_unbiased":0.7506558357267406}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','','kind','iv',1,'ok','2024-01-17',440,5600,2.2743837812315474689e-02,'green',6.86553140480124390876e-01,0,4.7262764964585012202e-04,0.0,1.10405498099285570567e-01,3,NULL,NULL,NULL,NULL,'{"events":119,"unbiased":0.0,"strength":"weak","woe":[["a",0.13161246663391307],["b",-0.01148837700676028],["c",-0.25191756460799564]],"reference_unbiased":0.0}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','','pd','iv',1,'ok','2024-01-17',440,5600,7.62286606940193789405e-01,'green',5.39709461239483379024e-01,0,0.70181191937881,3.7878971676337624963e-01,1.15569419222501212907e+00,6,NULL,NULL,NULL,NULL,'{"events":119,"unbiased":0.7046934762299658,"strength":"suspicious","woe":[["[0, 1e-09)",2.3035192359858425],["[0.1, 0.100001)",0.8698226359713681],["[0.2, 0.200001)",0.20328692463693296],["[0.3, 0.300001)",-0.5950158325494831],["[0.4, 0.400001)",-1.7807749903827566],["[0.5, 0.500001)",-2.090929918686596]],"reference_unbiased":0.6957849865226089}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=north','x','iv',1,'ok','2024-01-17',226,2765,0.552247533234384,'green',2.40421760458203515042e-01,0,6.93946990038452393712e-01,1.56167230758259167888e-01,1.0448460487735562463e+00,4,NULL,NULL,NULL,NULL,'{"events":61,"unbiased":0.4848853871837134,"strength":"suspicious","reference_unbiased":0.6877310205045715}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=north','kind','iv',1,'ok','2024-01-17',226,2765,7.96743532737547582867e-02,'green',8.3896375046694116051e-01,0,3.41832305112796299567e-03,0.0,2.9851228408443841733e-01,3,NULL,NULL,NULL,NULL,'{"events":61,"unbiased":0.034766255906640994,"strength":"weak","reference_unbiased":0.0}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=north','pd','iv',1,'ok','2024-01-17',226,2765,6.57752009278537719261e-01,'green',3.92250560953611215886e-01,0,6.49840042389038474723e-01,1.84531163254737479162e-01,1.13598439143702645282e+00,6,NULL,NULL,NULL,NULL,'{"events":61,"unbiased":0.5454817658607534,"strength":"suspicious","reference_unbiased":0.6394800931659035}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=south','x','iv',1,'ok','2024-01-17',214,2835,7.82625257219873526892e-01,'green',4.03482091240436879786e-01,0,8.13790353140652289454e-01,2.87260727615663791212e-01,1.38006784606502419521e+00,4,NULL,NULL,NULL,NULL,'{"events":58,"unbiased":0.7116703500580698,"strength":"suspicious","reference_unbiased":0.8079391048743555}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=south','kind','iv',1,'ok','2024-01-17',214,2835,2.5561989725353662789e-02,'green',5.21062542588765276185e-01,0,3.15809424153373850124e-03,0.0,1.63524505173275852554e-01,3,NULL,NULL,NULL,NULL,'{"events":58,"unbiased":0.0,"strength":"weak","reference_unbiased":0.0}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=south','pd','iv',1,'ok','2024-01-17',214,2835,9.29039446164283355678e-01,'green',0.599003791897504,0,7.67287985168536912361e-01,3.31840433066418638574e-01,1.54602152213472732178e+00,6,'when_empty 0.5',NULL,NULL,NULL,'{"events":58,"unbiased":0.8107812675612772,"strength":"suspicious","reference_unbiased":0.7555854886359433}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','','x','woe_flips',1,'ok','2024-01-17',440,5600,0.0,'green',1.0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','','kind','woe_flips',1,'ok','2024-01-17',440,5600,0.0,'green',1.0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','','pd','woe_flips',1,'ok','2024-01-17',440,5600,0.0,'green',1.0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=north','x','woe_flips',1,'ok','2024-01-17',226,2765,0.0,'green',1.0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=north','kind','woe_flips',1,'ok','2024-01-17',226,2765,0.0,'green',1.0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=north','pd','woe_flips',1,'ok','2024-01-17',226,2765,0.0,'green',1.0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=south','x','woe_flips',1,'ok','2024-01-17',214,2835,0.0,'green',1.0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=south','kind','woe_flips',1,'ok','2024-01-17',214,2835,0.0,'green',1.0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=south','pd','woe_flips',1,'ok','2024-01-17',214,2835,0.0,'green',1.0,0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','','pd','auc',1,'ok','2024-01-17',440,5600,0.718408858870651,NULL,NULL,NULL,7.15482221893371739263e-01,6.66803897138589118931e-01,7.7001382060271283958e-01,NULL,NULL,NULL,NULL,NULL,'{"events":119,"error":0.026329545712095663,"binning_error":0.1136548077174795}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=north','pd','auc',1,'ok','2024-01-17',226,2765,7.00745156482861286662e-01,NULL,NULL,NULL,7.0493178544826173848e-01,6.25018928762373304763e-01,7.7647138420334926856e-01,NULL,NULL,NULL,NULL,NULL,'{"events":61,"error":0.03863654012037363,"binning_error":0.11227024341778441}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=south','pd','auc',1,'ok','2024-01-17',214,2835,7.38339964633068057686e-01,NULL,NULL,NULL,7.25374878915967746806e-01,6.68461959312223741314e-01,8.08217969953912374059e-01,NULL,NULL,NULL,NULL,NULL,'{"events":58,"error":0.0356526983765234,"binning_error":0.11267683465959327}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','','pd','gini',1,'ok','2024-01-17',440,5600,4.36817717741301958511e-01,'green',7.40627062233240485156e-01,0,4.30964443786743478526e-01,3.33607794277178237862e-01,5.4002764120542567916e-01,NULL,NULL,NULL,NULL,NULL,'{"events":119,"error":0.052659091424191326}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=north','pd','gini',1,'ok','2024-01-17',226,2765,4.01490312965722573324e-01,'green',0.455999985336127,0,4.0986357089652347696e-01,2.50037857524746609527e-01,5.5294276840669853712e-01,NULL,NULL,NULL,NULL,NULL,'{"events":61,"error":0.07727308024074726}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=south','pd','gini',1,'ok','2024-01-17',214,2835,4.76679929266136115373e-01,'green',6.34072000438714478143e-01,0,4.50749757831935493612e-01,3.36923918624447482628e-01,6.16435939907824748118e-01,NULL,NULL,NULL,NULL,NULL,'{"events":58,"error":0.0713053967530468}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','','pd','ks',1,'ok','2024-01-17',440,5600,3.30322783318935053742e-01,NULL,NULL,NULL,3.3132435571459961654e-01,2.30042506948338387751e-01,4.30603059689531719733e-01,NULL,NULL,NULL,NULL,NULL,'{"events":119,"error":0.05116434606482398}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=north','pd','ks',1,'ok','2024-01-17',226,2765,3.51316443119721821819e-01,NULL,NULL,NULL,3.08207178002287085494e-01,2.12229350539902245076e-01,4.90403535699541426318e-01,NULL,NULL,NULL,NULL,NULL,'{"events":61,"error":0.07096410575899331}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=south','pd','ks',1,'ok','2024-01-17',214,2835,3.11229000884173268026e-01,NULL,NULL,NULL,3.53198682385575613018e-01,2.05803225074158158136e-01,4.16654776694188377916e-01,NULL,NULL,NULL,NULL,NULL,'{"events":58,"error":0.05378964910070547}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','','pd','calibration',1,'ok','2024-01-17',440,5600,1.34767836919592309818e+00,'red',0.0,1,1.0,NULL,NULL,NULL,NULL,NULL,NULL,'2024-01-17','{"overall":{"grade":"(all)","rows":440,"defaults":119,"expected":88.3,"jeffreys_p":0.00020868317601655545,"binomial_p":0.00025690432276923806,"p_value":0.007747597010695753,"way":"more","band":"amber","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},"worst":{"grade":"[0, 1e-09)","rows":28,"defaults":1,"expected":0.0,"jeffreys_p":0.0,"binomial_p":0.0,"p_value":0.0,"way":"more","band":"red","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},"grades":[{"grade":"[0, 1e-09)","rows":28,"defaults":1,"expected":0.0,"jeffreys_p":0.0,"binomial_p":0.0,"p_value":0.0,"way":"more","band":"red","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.1, 0.100001)","rows":119,"defaults":16,"expected":11.9,"jeffreys_p":0.10835072081980829,"binomial_p":0.13675532477742713,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.2, 0.200001)","rows":155,"defaults":36,"expected":31.0,"jeffreys_p":0.1575728952907678,"binomial_p":0.18203653656781277,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.3, 0.300001)","rows":102,"defaults":41,"expected":30.6,"jeffreys_p":0.013909423523749975,"binomial_p":0.01799753127740689,"p_value":0.22300285308331286,"way":"more","band":null,"stretch_from":"2024-01-15","stretch_defaults":121,"stretch_expected":93.0},{"grade":"[0.4, 0.400001)","rows":32,"defaults":22,"expected":12.8,"jeffreys_p":0.000506420410827131,"binomial_p":0.0009477058141063528,"p_value":0.17449742275988478,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.5, 0.500001)","rows":4,"defaults":3,"expected":2.0,"jeffreys_p":0.16046945473729,"binomial_p":0.3125,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null}],"wobble":0.011316755883197431}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=north','pd','calibration',1,'ok','2024-01-17',226,2765,1.38636363636363646456e+00,'red',0.0,1,1.0,NULL,NULL,NULL,NULL,NULL,NULL,'2024-01-17','{"overall":{"grade":"(all)","rows":226,"defaults":61,"expected":44.0,"jeffreys_p":0.00295066671305907,"binomial_p":0.0037296471970949315,"p_value":0.022898043131691498,"way":"more","band":"amber","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},"worst":{"grade":"[0, 1e-09)","rows":18,"defaults":1,"expected":0.0,"jeffreys_p":0.0,"binomial_p":0.0,"p_value":0.0,"way":"more","band":"red","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},"grades":[{"grade":"[0, 1e-09)","rows":18,"defaults":1,"expected":0.0,"jeffreys_p":0.0,"binomial_p":0.0,"p_value":0.0,"way":"more","band":"red","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.1, 0.100001)","rows":62,"defaults":11,"expected":6.2,"jeffreys_p":0.028438848816823275,"binomial_p":0.042277537556823036,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.2, 0.200001)","rows":78,"defaults":15,"expected":15.6,"jeffreys_p":0.5563700626257374,"binomial_p":0.6121879896360376,"p_value":1.0,"way":"fewer","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.3, 0.300001)","rows":53,"defaults":25,"expected":15.9,"jeffreys_p":0.004192934257136911,"binomial_p":0.006276439574522386,"p_value":0.23898813109920097,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.4, 0.400001)","rows":12,"defaults":7,"expected":4.8,"jeffreys_p":0.098665440549215,"binomial_p":0.158212292608,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.5, 0.500001)","rows":3,"defaults":2,"expected":1.5,"jeffreys_p":0.28779340921080615,"binomial_p":0.5,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null}],"wobble":0.011316755883197431}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=south','pd','calibration',1,'ok','2024-01-17',214,2835,1.30925507900677184913e+00,'amber',7.76983952158655927222e-02,0,1.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'{"overall":{"grade":"(all)","rows":214,"defaults":58,"expected":44.300000000000004,"jeffreys_p":0.012227578250633751,"binomial_p":0.014975048131704432,"p_value":0.07769839521586559,"way":"more","band":"amber","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},"worst":{"grade":"(all)","rows":214,"defaults":58,"expected":44.300000000000004,"jeffreys_p":0.012227578250633751,"binomial_p":0.014975048131704432,"p_value":0.07769839521586559,"way":"more","band":"amber","stretch_from":null,"stretch_defaults":null,"stretch_expected":null},"grades":[{"grade":"[0, 1e-09)","rows":10,"defaults":0,"expected":0.0,"jeffreys_p":0.0,"binomial_p":1.0,"p_value":1.0,"way":"fewer","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.1, 0.100001)","rows":57,"defaults":5,"expected":5.7,"jeffreys_p":0.5998639441279928,"binomial_p":0.6860039469102792,"p_value":1.0,"way":"fewer","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.2, 0.200001)","rows":77,"defaults":21,"expected":15.4,"jeffreys_p":0.05943788489947121,"binomial_p":0.07676554491039535,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.3, 0.300001)","rows":49,"defaults":16,"expected":14.7,"jeffreys_p":0.3364557250049144,"binomial_p":0.3941175053559344,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.4, 0.400001)","rows":20,"defaults":15,"expected":8.0,"jeffreys_p":0.000737746029075159,"binomial_p":0.001611524643456288,"p_value":0.12487857067089755,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null},{"grade":"[0.5, 0.500001)","rows":1,"defaults":1,"expected":0.5,"jeffreys_p":0.18169011381620936,"binomial_p":0.5,"p_value":1.0,"way":"more","band":null,"stretch_from":null,"stretch_defaults":null,"stretch_expected":null}],"wobble":0.011316755883197431}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','','pd','ecb_auc',1,'ok','2024-01-17',440,5600,0.718408858870651,NULL,5.44252925856133162874e-01,NULL,7.15482221893371739263e-01,6.66803897138589118931e-01,7.7001382060271283958e-01,NULL,NULL,NULL,NULL,NULL,'{"events":119,"error":0.026329545712095663}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=north','pd','ecb_auc',1,'ok','2024-01-17',226,2765,7.00745156482861286662e-01,NULL,4.56855337063510058559e-01,NULL,7.0493178544826173848e-01,6.25018928762373304763e-01,7.7647138420334926856e-01,NULL,NULL,NULL,NULL,NULL,'{"events":61,"error":0.03863654012037363}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=south','pd','ecb_auc',1,'ok','2024-01-17',214,2835,7.38339964633068057686e-01,NULL,6.41940118611417531724e-01,NULL,7.25374878915967746806e-01,6.68461959312223741314e-01,8.08217969953912374059e-01,NULL,NULL,NULL,NULL,NULL,'{"events":58,"error":0.0356526983765234}',NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','','pd','hosmer_lemeshow',1,'ok','2024-01-17',440,5600,1.00000000001964794917e+12,NULL,0.0,NULL,NULL,NULL,NULL,6,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=north','pd','hosmer_lemeshow',1,'ok','2024-01-17',226,2765,1.00000000001361206058e+12,NULL,0.0,NULL,NULL,NULL,NULL,6,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=south','pd','hosmer_lemeshow',1,'ok','2024-01-17',214,2835,1.40135415714094548889e+01,NULL,2.94852622669006213251e-02,NULL,NULL,NULL,NULL,6,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','','bad','event_rate',1,'ok','2024-01-17',440,5600,2.7045454545454544748e-01,NULL,NULL,NULL,0.23125,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=north','bad','event_rate',1,'ok','2024-01-17',226,2765,2.69911504424778736499e-01,NULL,NULL,NULL,2.25316455696202538883e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=south','bad','event_rate',1,'ok','2024-01-17',214,2835,2.71028037383177544672e-01,NULL,NULL,NULL,2.37037037037037046083e-01,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','','bad','unknown_share',1,'ok','2024-01-17',440,5600,0.0,NULL,NULL,NULL,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=north','bad','unknown_share',1,'ok','2024-01-17',226,2765,0.0,NULL,NULL,NULL,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-17','outcomes','region=south','bad','unknown_share',1,'ok','2024-01-17',214,2835,0.0,NULL,NULL,NULL,0.0,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','','x','iv',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','','kind','iv',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','','pd','iv',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=north','x','iv',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=north','kind','iv',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=north','pd','iv',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=south','x','iv',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=south','kind','iv',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=south','pd','iv',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','','pd','auc',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=north','pd','auc',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=south','pd','auc',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','','pd','gini',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=north','pd','gini',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=south','pd','gini',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','','pd','ks',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=north','pd','ks',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=south','pd','ks',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','','pd','calibration',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2024-01-17',NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=north','pd','calibration',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'2024-01-17',NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=south','pd','calibration',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','','pd','ecb_auc',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=north','pd','ecb_auc',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=south','pd','ecb_auc',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','','pd','hosmer_lemeshow',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=north','pd','hosmer_lemeshow',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=south','pd','hosmer_lemeshow',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','','bad','event_rate',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=north','bad','event_rate',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=south','bad','event_rate',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','','bad','unknown_share',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=north','bad','unknown_share',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
INSERT INTO "monitoring_metrics" VALUES('loans','2024-01-18','outcomes','region=south','bad','unknown_share',1,'pending','2024-01-18',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,'',NULL);
CREATE TABLE monitoring_outbox (
	id INTEGER NOT NULL, 
	monitor TEXT NOT NULL, 
	route TEXT NOT NULL, 
	message_id TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	subject TEXT NOT NULL, 
	text TEXT NOT NULL, 
	html TEXT NOT NULL, 
	delivered JSON NOT NULL, 
	attempts INTEGER NOT NULL, 
	sent_at DATETIME, 
	error TEXT, 
	refused JSON, 
	claimed_until DATETIME, 
	PRIMARY KEY (id)
);
INSERT INTO "monitoring_outbox" VALUES(1,'loans','amber: data, drift, outcomes','<b37fcb98-4f9e-4d80-b1d0-04bc04be3dc6@portfolio-monitoring>','2027-01-04 20:22:58.893810','[RED] loans 2024-01-18: more defaults than expected from pd; drift in pd, x','[RED] loans 2024-01-18: more defaults than expected from pd; drift in pd, x

400 rows, against baseline 1.
The mean score fell 8.5 points, 8.5 of them from x.

More defaults than expected from pd (RED, new), alert 4df4d36b
  - Cohort: 2024-01-17.
  - Grade [0, 1e-09): 1 default against 0.0 expected, on 28 rows: the PD is too low.
  - In total: 119 defaults against 88.3 expected, on 440 rows: the PD is too low.
  - Also in region=north (1.39, red).

Drift in pd, x (RED, new), alert e73e7501
  - PSI 1.031 (red from 0.25), on 400 rows, against 5,600 in the reference.
  - Bin [0.4, 0.400001) went from 5.9% to 24.5% of rows.
  - Bin [0.1, 0.100001) went from 24.1% to 6.2% of rows.
  - Bin [0.5, 0.500001) went from 0.6% to 6.8% of rows.
  - In such a period, this book''s noise reaches 0.068.
  - Also in region=north (1.15, red); region=south (0.25, red).
  - With it, drift in x (RED, new, alert 3b54f1c2): PSI 0.888 (red from 0.25), on 400 rows, against 5,600 in the reference. Bin [1, inf) went from 16.5% to 54.0% of rows. Bin [-1, 0) went from 33.7% to 11.5% of rows. Bin (-inf, -1) went from 15.9% to 3.2% of rows. In such a period, this book''s noise reaches 0.050. Also in region=north (1.08, red); region=south (0.18, amber).
','<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>[RED] loans 2024-01-18: more defaults than expected from pd; drift in pd, x</title>
</head>
<body style="margin:0;background:#f4f5f7">
<div style="max-width:600px;margin:0 auto;padding:16px;font:15px/1.45 -apple-system,''Segoe UI'',Roboto,Arial,sans-serif;color:#1d2433;overflow-wrap:anywhere">
<h1 style="font-size:18px;margin:0 0 6px">[RED] loans 2024-01-18: more defaults than expected from pd; drift in pd, x</h1>
<p style="margin:0 0 14px;color:#4a5468">400 rows, against baseline 1. The mean score fell 8.5 points, 8.5 of them from x.</p>
<div style="background:#fff;border-left:4px solid #b42318;padding:10px 14px;margin:0 0 10px">
<div style="font-size:12px;font-weight:700;color:#b42318">RED, new <span style="font-weight:400;color:#667085">· alert 4df4d36b</span></div>
<h2 style="font-size:16px;margin:0 0 4px">More defaults than expected from pd</h2>
<p style="margin:0 0 3px">Cohort: 2024-01-17.</p>
<p style="margin:0 0 3px">Grade [0, 1e-09): 1 default against 0.0 expected, on 28 rows: the PD is too low.</p>
<p style="margin:0 0 3px">In total: 119 defaults against 88.3 expected, on 440 rows: the PD is too low.</p>
<p style="margin:0 0 3px">Also in region=north (1.39, red).</p>
</div>
<div style="background:#fff;border-left:4px solid #b42318;padding:10px 14px;margin:0 0 10px">
<div style="font-size:12px;font-weight:700;color:#b42318">RED, new <span style="font-weight:400;color:#667085">· alert e73e7501</span></div>
<h2 style="font-size:16px;margin:0 0 4px">Drift in pd, x</h2>
<p style="margin:0 0 3px">PSI 1.031 (red from 0.25), on 400 rows, against 5,600 in the reference.</p>
<p style="margin:0 0 3px">Bin [0.4, 0.400001) went from 5.9% to 24.5% of rows.</p>
<p style="margin:0 0 3px">Bin [0.1, 0.100001) went from 24.1% to 6.2% of rows.</p>
<p style="margin:0 0 3px">Bin [0.5, 0.500001) went from 0.6% to 6.8% of rows.</p>
<p style="margin:0 0 3px">In such a period, this book&#39;s noise reaches 0.068.</p>
<p style="margin:0 0 3px">Also in region=north (1.15, red); region=south (0.25, red).</p>
<p style="margin:0 0 3px">With it, drift in x (RED, new, alert 3b54f1c2): PSI 0.888 (red from 0.25), on 400 rows, against 5,600 in the reference. Bin [1, inf) went from 16.5% to 54.0% of rows. Bin [-1, 0) went from 33.7% to 11.5% of rows. Bin (-inf, -1) went from 15.9% to 3.2% of rows. In such a period, this book&#39;s noise reaches 0.050. Also in region=north (1.08, red); region=south (0.18, amber).</p>
<table role="presentation" cellspacing="2" cellpadding="0" style="width:100%;max-width:250px;table-layout:fixed;margin-top:8px">
<tr>
<td valign="bottom" height="44" title="2024-01-17" style="text-align:center;font-size:11px;color:#667085"><div style="height:2px;background:#b6bdca"></div></td>
<td valign="bottom" height="44" title="2024-01-18" style="text-align:center;font-size:11px;color:#667085"><div style="height:44px;background:#b42318"></div></td>
</tr>
<tr><td colspan="2" style="font-size:11px;color:#667085">PSI, 2024-01-17 to 2024-01-18</td></tr>
</table>
</div>
</div>
</body>
</html>','["ops@example.com"]',1,'2027-01-04 20:22:58.919489',NULL,NULL,NULL);
CREATE TABLE monitoring_reference_counts (
	monitor TEXT NOT NULL, 
	baseline INTEGER NOT NULL, 
	layer TEXT NOT NULL, 
	segment TEXT NOT NULL, 
	rows BIGINT NOT NULL, 
	bins JSON NOT NULL, 
	notes JSON, 
	PRIMARY KEY (monitor, baseline, layer, segment)
);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'rows','',5600,'{"x":[893,1889,1894,924,0],"kind":[2753,1699,1148,0,0],"pd":[0,375,0,1347,0,2113,0,1402,0,328,0,34,1,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'rows','region=north',2765,'{"x":[440,916,972,437,0],"kind":[1355,824,586,0,0],"pd":[0,182,0,670,0,1042,0,702,0,151,0,18,0,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'rows','region=south',2835,'{"x":[453,973,922,487,0],"kind":[1398,875,562,0,0],"pd":[0,193,0,677,0,1071,0,700,0,177,0,16,1,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'events','',1295,'{"x":[40,266,518,471,0],"kind":[644,394,257,0,0],"pd":[0,13,0,121,0,423,0,541,0,171,0,25,1,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'non_events','',4305,'{"x":[853,1623,1376,453,0],"kind":[2109,1305,891,0,0],"pd":[0,362,0,1226,0,1690,0,861,0,157,0,9,0,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'unknown','',0,'{}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'events','region=north',623,'{"x":[20,126,266,211,0],"kind":[318,174,131,0,0],"pd":[0,5,0,62,0,211,0,258,0,76,0,11,0,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'non_events','region=north',2142,'{"x":[420,790,706,226,0],"kind":[1037,650,455,0,0],"pd":[0,177,0,608,0,831,0,444,0,75,0,7,0,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'unknown','region=north',0,'{}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'events','region=south',672,'{"x":[20,140,252,260,0],"kind":[326,220,126,0,0],"pd":[0,8,0,59,0,212,0,283,0,95,0,14,1,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'non_events','region=south',2163,'{"x":[433,833,670,227,0],"kind":[1072,655,436,0,0],"pd":[0,185,0,618,0,859,0,417,0,82,0,2,0,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'unknown','region=south',0,'{}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'score_bins: events','',1295,'{"pd":[0,13,0,0,0,0,0,0,0,121,0,0,0,0,0,0,0,0,423,0,0,0,0,0,0,0,541,0,0,0,0,0,0,0,0,171,0,0,0,0,0,0,0,25,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'score_bins: non_events','',4305,'{"pd":[0,362,0,0,0,0,0,0,0,1226,0,0,0,0,0,0,0,0,1690,0,0,0,0,0,0,0,861,0,0,0,0,0,0,0,0,157,0,0,0,0,0,0,0,9,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'score_bins: unknown','',0,'{}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'score_bins: events','region=north',623,'{"pd":[0,5,0,0,0,0,0,0,0,62,0,0,0,0,0,0,0,0,211,0,0,0,0,0,0,0,258,0,0,0,0,0,0,0,0,76,0,0,0,0,0,0,0,11,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'score_bins: non_events','region=north',2142,'{"pd":[0,177,0,0,0,0,0,0,0,608,0,0,0,0,0,0,0,0,831,0,0,0,0,0,0,0,444,0,0,0,0,0,0,0,0,75,0,0,0,0,0,0,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'score_bins: unknown','region=north',0,'{}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'score_bins: events','region=south',672,'{"pd":[0,8,0,0,0,0,0,0,0,59,0,0,0,0,0,0,0,0,212,0,0,0,0,0,0,0,283,0,0,0,0,0,0,0,0,95,0,0,0,0,0,0,0,14,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'score_bins: non_events','region=south',2163,'{"pd":[0,185,0,0,0,0,0,0,0,618,0,0,0,0,0,0,0,0,859,0,0,0,0,0,0,0,417,0,0,0,0,0,0,0,0,82,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'score_bins: unknown','region=south',0,'{}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'pd_by_grade: events','',1295,'{"pd":[0,13,0,121,0,423,0,541,0,171,0,25,1,0,0,0,0,134700000000,0,422600000000,0,420600000000,0,131200000000,0,17000000000,600000000,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'pd_by_grade: non_events','',4305,'{"pd":[0,362,0,1226,0,1690,0,861,0,157,0,9,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'pd_by_grade: unknown','',0,'{}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'pd_by_grade: events','region=north',623,'{"pd":[0,5,0,62,0,211,0,258,0,76,0,11,0,0,0,0,0,67000000000,0,208400000000,0,210600000000,0,60400000000,0,9000000000,0,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'pd_by_grade: non_events','region=north',2142,'{"pd":[0,177,0,608,0,831,0,444,0,75,0,7,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'pd_by_grade: unknown','region=north',0,'{}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'pd_by_grade: events','region=south',672,'{"pd":[0,8,0,59,0,212,0,283,0,95,0,14,1,0,0,0,0,67700000000,0,214200000000,0,210000000000,0,70800000000,0,8000000000,600000000,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'pd_by_grade: non_events','region=south',2163,'{"pd":[0,185,0,618,0,859,0,417,0,82,0,2,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
INSERT INTO "monitoring_reference_counts" VALUES('loans',1,'pd_by_grade: unknown','region=south',0,'{}',NULL);
CREATE TABLE monitoring_replaced_counts (
	monitor TEXT NOT NULL, 
	baseline INTEGER NOT NULL, 
	layer TEXT NOT NULL, 
	period DATE NOT NULL, 
	segment TEXT NOT NULL, 
	replaced_at DATETIME NOT NULL, 
	rows BIGINT NOT NULL, 
	bins JSON NOT NULL, 
	notes JSON, 
	PRIMARY KEY (monitor, baseline, layer, period, segment, replaced_at)
);
INSERT INTO "monitoring_replaced_counts" VALUES('loans',1,'rows','2024-01-17','','2027-01-04 20:22:58.749538',400,'{"x":[65,137,133,65,0],"kind":[196,116,88,0,0],"pd":[0,27,0,110,0,141,0,91,0,28,0,3,0,0]}',NULL);
INSERT INTO "monitoring_replaced_counts" VALUES('loans',1,'rows','2024-01-17','region=north','2027-01-04 20:22:58.749538',206,'{"x":[35,73,62,36,0],"kind":[106,60,40,0,0],"pd":[0,17,0,56,0,69,0,49,0,12,0,3,0,0]}',NULL);
INSERT INTO "monitoring_replaced_counts" VALUES('loans',1,'rows','2024-01-17','region=south','2027-01-04 20:22:58.749538',194,'{"x":[30,64,71,29,0],"kind":[90,56,48,0,0],"pd":[0,10,0,54,0,72,0,42,0,16,0,0,0,0]}',NULL);
INSERT INTO "monitoring_replaced_counts" VALUES('loans',1,'known_values: rows','2024-01-17','','2027-01-04 20:22:58.753502',400,'{"x":[0,400,0,0],"pd":[0,400,0,0],"the segments of region":[206,194,0,0],"(hours)":[0,0,0,0,0,0,0,0,0,0,0,0,0]}',NULL);
CREATE TABLE monitoring_revisions (
	monitor TEXT NOT NULL, 
	track TEXT NOT NULL, 
	period DATE NOT NULL, 
	run INTEGER NOT NULL, 
	revised_at DATETIME NOT NULL, 
	previous_run INTEGER NOT NULL, 
	rows_before BIGINT NOT NULL, 
	rows_after BIGINT NOT NULL, 
	changes JSON NOT NULL, 
	previous JSON, 
	PRIMARY KEY (monitor, track, period, run)
);
INSERT INTO "monitoring_revisions" VALUES('loans','drift','2024-01-17',2,'2027-01-04 20:22:58.761445',1,400,440,'[{"metric":"psi","feature":"kind","segment":"","cell":null,"before":["ok",0.001669181,"green",1,false],"after":["ok",0.001056517,"green",1,false]},{"metric":"psi","feature":"pd","segment":"","cell":null,"before":["ok",0.013198321,"green",1,false],"after":["ok",0.013377893,"green",1,false]},{"metric":"score_shift","feature":"pd","segment":"","cell":null,"before":["ok",0.1375,null,1,null],"after":["ok",0.019318182,null,1,null]},{"metric":"psi","feature":"x","segment":"","cell":null,"before":["ok",0.000271684,"green",1,false],"after":["ok",0.001389966,"green",1,false]},{"metric":"score_effect","feature":"x","segment":"","cell":null,"before":["ok",0.1375,null,1,null],"after":["ok",0.019318182,null,1,null]},{"metric":"psi","feature":"kind","segment":"region=north","cell":null,"before":["ok",0.00290505,"green",1,false],"after":["ok",0.001839979,"green",1,false]},{"metric":"psi","feature":"pd","segment":"region=north","cell":null,"before":["ok",0.01987521,"green",1,false],"after":["ok",0.015798808,"green",1,false]},{"metric":"score_shift","feature":"pd","segment":"region=north","cell":null,"before":["ok",0.279165716,null,1,null],"after":["ok",0.483221047,null,1,null]},{"metric":"psi","feature":"x","segment":"region=north","cell":null,"before":["ok",0.011792981,"green",1,false],"after":["ok",0.015403051,"green",1,false]},{"metric":"score_effect","feature":"x","segment":"region=north","cell":null,"before":["ok",0.279165716,null,1,null],"after":["ok",0.483221047,null,1,null]},{"metric":"psi","feature":"kind","segment":"region=south","cell":null,"before":["ok",0.004464017,"green",1,false],"after":["ok",0.011731815,"green",1,false]},{"metric":"psi","feature":"pd","segment":"region=south","cell":null,"before":["ok",0.006180742,"green",1,false],"after":["ok",0.028068701,"green",1,false]},{"metric":"score_shift","feature":"pd","segment":"region=south","cell":null,"before":["ok",-0.662031802,null,1,null],"after":["ok",-0.470800574,null,1,null]},{"metric":"psi","feature":"x","segment":"region=south","cell":null,"before":["ok",0.013405252,"green",1,false],"after":["ok",0.004878917,"green",1,false]},{"metric":"score_effect","feature":"x","segment":"region=south","cell":null,"before":["ok",-0.662031802,null,1,null],"after":["ok",-0.470800574,null,1,null]}]','{"track":"drift","period":"2024-01-17","baseline":1,"status":"ok","rows":400,"expected_rows":400.0,"inputs":["2023-11-15","2023-11-16","2023-11-17","2023-11-18","2023-11-19","2023-11-20","2023-11-21","2023-11-22","2023-11-23","2023-11-24","2023-11-25","2023-11-26","2023-11-27","2023-11-28","2023-11-29","2023-11-30","2023-12-01","2023-12-02","2023-12-03","2023-12-04","2023-12-05","2023-12-06","2023-12-07","2023-12-08","2023-12-09","2023-12-10","2023-12-11","2023-12-12","2023-12-13","2023-12-14","2023-12-15","2023-12-16","2023-12-17","2023-12-18","2023-12-19","2023-12-20","2023-12-21","2023-12-22","2023-12-23","2023-12-24","2023-12-25","2023-12-26","2023-12-27","2023-12-28","2023-12-29","2023-12-30","2023-12-31","2024-01-01","2024-01-02","2024-01-03","2024-01-04","2024-01-05","2024-01-06","2024-01-07","2024-01-08","2024-01-09","2024-01-10","2024-01-11","2024-01-12","2024-01-13","2024-01-14","2024-01-15","2024-01-16"],"faults":[],"left_out":[],"undated":0,"run":1,"definition":"dc60c6ceb6893eab","versions":{"psi":2,"js_distance":2,"null_share":2,"score_effect":2,"score_shift":2},"failed":false,"checked_on":"2024-01-18","stored_at":"2027-01-04T20:22:58.068669+00:00","judged_at":"2027-01-04T20:22:58.068669+00:00","results":[{"track":"drift","period":"2024-01-17","segment":"","feature":"kind","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-17","rows":400,"reference_rows":5600,"value":0.001669181493556561,"band":"green","p_value":1.0,"significant":false,"bins":3,"noise_level":0.04510921509212812,"js_distance":0.014443467810640109,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"","feature":"pd","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-17","rows":400,"reference_rows":5600,"value":0.013198321104764361,"band":"green","p_value":1.0,"significant":false,"bins":7,"smoothing":"when_empty 0.5","noise_level":0.06579810056946797,"js_distance":0.03762094452867056,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"","feature":"pd","metric":"score_shift","baseline":1,"status":"ok","window_start":"2024-01-17","rows":400,"reference_rows":5600,"value":0.13750000000000123,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"","feature":"x","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-17","rows":400,"reference_rows":5600,"value":0.0002716841582175862,"band":"green","p_value":1.0,"significant":false,"bins":4,"noise_level":0.05032207310009676,"js_distance":0.005827531619582132,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"","feature":"x","metric":"score_effect","baseline":1,"status":"ok","window_start":"2024-01-17","rows":400,"reference_rows":5600,"value":0.13750000000000123,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=north","feature":"kind","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-17","rows":206,"reference_rows":2765,"value":0.0029050496147729503,"band":"green","p_value":0.9709162402842688,"significant":false,"bins":3,"noise_level":0.11229422478628905,"js_distance":0.019053974812949022,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=north","feature":"pd","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-17","rows":206,"reference_rows":2765,"value":0.01987521014390796,"band":"green","p_value":0.7284833418959115,"significant":false,"bins":6,"noise_level":0.11803964053104363,"js_distance":0.04961422689038432,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=north","feature":"pd","metric":"score_shift","baseline":1,"status":"ok","window_start":"2024-01-17","rows":206,"reference_rows":2765,"value":0.2791657156902333,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=north","feature":"x","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-17","rows":206,"reference_rows":2765,"value":0.01179298064835563,"band":"green","p_value":1.0,"significant":false,"bins":4,"noise_level":0.0979931205967064,"js_distance":0.03837963621620862,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=north","feature":"x","metric":"score_effect","baseline":1,"status":"ok","window_start":"2024-01-17","rows":206,"reference_rows":2765,"value":0.2791657156902333,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=south","feature":"kind","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-16","rows":379,"reference_rows":2835,"value":0.004464017484400203,"band":"green","p_value":1.0,"significant":false,"bins":3,"noise_level":0.055090411603858136,"js_distance":0.023616203306330904,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=south","feature":"pd","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-16","rows":379,"reference_rows":2835,"value":0.006180742453247194,"band":"green","p_value":1.0,"significant":false,"bins":7,"smoothing":"when_empty 0.5","noise_level":0.07413481722267361,"js_distance":0.02864786260743567,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=south","feature":"pd","metric":"score_shift","baseline":1,"status":"ok","window_start":"2024-01-16","rows":379,"reference_rows":2835,"value":-0.6620318018734914,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=south","feature":"x","metric":"psi","baseline":1,"status":"ok","window_start":"2024-01-16","rows":379,"reference_rows":2835,"value":0.013405251939112628,"band":"green","p_value":0.5598531087484621,"significant":false,"bins":4,"noise_level":0.05888289187997231,"js_distance":0.04091954701911071,"null_share":0.0,"cell_key":""},{"track":"drift","period":"2024-01-17","segment":"region=south","feature":"x","metric":"score_effect","baseline":1,"status":"ok","window_start":"2024-01-16","rows":379,"reference_rows":2835,"value":-0.6620318018734914,"cell_key":""}]}');
CREATE TABLE monitoring_runs (
	id INTEGER NOT NULL, 
	monitor TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	as_of DATE NOT NULL, 
	definition TEXT NOT NULL, 
	package_version TEXT NOT NULL, 
	status TEXT NOT NULL, 
	started_at DATETIME NOT NULL, 
	finished_at DATETIME, 
	error TEXT, 
	heartbeat_at DATETIME, 
	PRIMARY KEY (id)
);
INSERT INTO "monitoring_runs" VALUES(1,'loans','run','2024-01-18','dc60c6ceb6893eab','0.4.0','succeeded','2027-01-04 20:22:57.259375','2027-01-04 20:22:58.091654',NULL,NULL);
INSERT INTO "monitoring_runs" VALUES(2,'loans','run','2024-01-19','dc60c6ceb6893eab','0.4.0','succeeded','2027-01-04 20:22:58.157910','2027-01-04 20:22:58.896782',NULL,NULL);
INSERT INTO "monitoring_runs" VALUES(3,'loans','run','2024-01-20','dc60c6ceb6893eab','0.4.0','running','2027-01-04 20:22:58.968294',NULL,NULL,'2027-01-04 20:22:58.968298');
CREATE TABLE monitoring_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT monitoring_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "monitoring_schema_version" VALUES('0004');
CREATE TABLE monitoring_silences (
	id INTEGER NOT NULL, 
	monitor TEXT NOT NULL, 
	until DATE NOT NULL, 
	who TEXT NOT NULL, 
	why TEXT NOT NULL, 
	feature TEXT, 
	PRIMARY KEY (id)
);
INSERT INTO "monitoring_silences" VALUES(1,'loans','2024-01-31','ops','A known change.','kind');
CREATE TABLE monitoring_staging (
	run INTEGER NOT NULL, 
	part TEXT NOT NULL, 
	payload TEXT NOT NULL, 
	PRIMARY KEY (run, part)
);
INSERT INTO "monitoring_staging" VALUES(3,'example','{}');
CREATE TABLE monitoring_volumes (
	monitor TEXT NOT NULL, 
	baseline INTEGER NOT NULL, 
	period DATE NOT NULL, 
	rows BIGINT NOT NULL, 
	closing_rows BIGINT NOT NULL, 
	updated TEXT, 
	PRIMARY KEY (monitor, baseline, period)
);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-10',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-15',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-28',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-21',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-23',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-16',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-12',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-02',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-25',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-11',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-09',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-20',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-06',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-02',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-01',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-03',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-05',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-19',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-27',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-27',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-13',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-26',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-18',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-01',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-30',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-21',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-29',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-04',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-30',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-14',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-19',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-05',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-07',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-28',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-16',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-26',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-17',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-17',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-09',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-06',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-24',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-03',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-15',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-22',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-08',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-20',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-29',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-08',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-25',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-10',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-24',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-23',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-07',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-18',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-22',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-12-31',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-04',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2023-11-14',0,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-12',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-14',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-13',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-16',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-15',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-17',440,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-11',400,0,NULL);
INSERT INTO "monitoring_volumes" VALUES('loans',1,'2024-01-18',400,0,NULL);
CREATE INDEX monitoring_runs_by_monitor ON monitoring_runs (monitor, id);
CREATE INDEX monitoring_alert_log_by_monitor ON monitoring_alert_log (monitor, id);
CREATE INDEX monitoring_outbox_unsent ON monitoring_outbox (monitor, sent_at);
CREATE VIEW monitoring_results AS
SELECT monitor, feature, metric, period, NULLIF(segment, '') AS segment,
    status, value, band, p_value, significant,
    "rows", reference_rows, baseline, window_start,
    reference_value, low, high, bins, smoothing, since, detail, cell, noise_level
FROM monitoring_metrics
UNION ALL
SELECT monitor, feature, 'js_distance', period, NULLIF(segment, ''),
    CASE WHEN js_distance IS NULL THEN status ELSE 'ok' END, js_distance, NULL, NULL, NULL,
    "rows", reference_rows, baseline, window_start,
    NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM monitoring_metrics WHERE metric = 'psi'
UNION ALL
SELECT monitor, feature, 'null_share', period, NULLIF(segment, ''),
    CASE WHEN null_share IS NULL THEN status ELSE 'ok' END, null_share, NULL, NULL, NULL,
    "rows", reference_rows, baseline, window_start,
    NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
FROM monitoring_metrics WHERE metric = 'psi';
COMMIT;
