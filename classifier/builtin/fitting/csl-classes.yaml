# The class under which the papers of each CSL field and discipline teach the `clc` model.
# Those that span several main classes, such as 工学 (engineering), are left out.
B: 哲学
B84: 心理学
C91: 社会学
C95: 民族学
D: 政治学
D9: 法学
E: 军事学
F: 经济学, 理论经济学, 应用经济学, 工商管理
F3: 农林经济管理
G: 教育学
G2: 新闻传播学, 图书馆、情报与档案管理
G8: 体育学
J: 艺术学
K: 历史学
O1: 数学
O3: 力学
O4: 物理学
P1: 天文学
P2: 测绘科学与技术
P3: 地球物理学
P4: 大气科学
P5: 地质学/地质资源与地质工程
P7: 海洋科学
Q: 生物学/生物科学与工程
R: 医学, 基础医学/临床医学
R1: 公共卫生与预防医学
R2: 中医学/中药学
R78: 口腔医学
R9: 药学
S: 农学
S1: 农业资源利用
S2: 农业工程
S4: 植物保护
S5: 作物学
S6: 园艺学
S7: 林学/林业工程
S8: 畜牧学/兽医学
S9: 水产
TB3: 材料科学与工程
TD: 矿业工程
TE: 石油与天然气工程
TF: 冶金工程
TH: 机械工程
TJ: 兵器科学与技术
TK: 动力工程及工程热物理
TL: 核科学与技术
TM: 电气工程
TN: 电子科学与技术, 信息与通信工程
TP: 控制科学与工程
TP3: 计算机科学与技术
TS1: 纺织科学与工程
TS2: 食品科学与工程
TU: 建筑学, 土木工程
TV: 水利工程
U: 交通运输工程
U6: 船舶与海洋工程
V: 航空宇航科学与技术
X: 环境科学与工程
