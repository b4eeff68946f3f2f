name: {en: "Culture, science, education and sport", zh: 文化、科学、教育、体育, fa: فرهنگ، علم، آموزش و ورزش}
clc: G
children:
  G0:
    name: {en: Theory of culture, zh: 文化理论, fa: نظریه فرهنگ}
    clc: G0
    keywords:
      zh: 文化学, 文化认同, 跨文化, 大众文化, 文化, 文化传统, 文化现象, 文化建设
      en: cultural studies
    children:
      G02:
        name: {en: Philosophy of culture, zh: 文化哲学}
        clc: G02
        keywords:
          zh: 文化哲学
      G03:
        name: {en: National character of culture, zh: 文化的民族性}
        clc: G03
        keywords:
          zh: 文化的民族性
      G04:
        name: {en: Comparative study of culture, zh: 比较文化学}
        clc: G04
        keywords:
          zh: 比较文化学
      G05:
        name: {en: Culture and other disciplines, zh: 文化与其他学科的关系}
        clc: G05
      G07:
        name: {en: Cultural geography, zh: 文化地理学}
        clc: G07
        keywords:
          zh: 文化地理学
          en: cultural geography
  G1:
    name: {en: Culture around the world, zh: 世界各国文化与文化事业, fa: فرهنگ کشورها}
    clc: G1
    keywords:
      zh: 文化产业, 文化事业, 文化交流, 文化遗产
      en: cultural heritage
      fa: میراث فرهنگی
    children:
      G11:
        name: {en: World culture, zh: 世界}
        clc: G11
        keywords:
          zh: 文化产业, 文化市场, 互助合作, 文化交流, 文化事业史
      G12:
        name: {en: Chinese culture, zh: 中国}
        clc: G12
        keywords:
          zh: 传统文化, 中华文化, 文化事业组织, 文化产业, 文化市场, 对外文化交流, 地方文化, 文化事业, 文化事业史
      G13:
        name: {en: Culture of other countries, zh: 各国}
        clc: [G13, G14, G15, G16, G17]
  G2:
    name: {en: Information and the spread of knowledge, zh: 信息与知识传播, fa: اطلاعات و اشاعه دانش}
    clc: G2
    keywords:
      zh: 知识传播, 传媒, 媒体
      en: mass media
      fa: رسانه
    children:
      G20:
        name: {en: Communication theory, zh: 信息与传播理论}
        clc: G20
        keywords:
          zh: 传播学, 受众, 舆论, 媒介, 信息处理技术, 信息资源, 专门信息
          en: communication theory
      G21:
        name: {en: Journalism, zh: 新闻学、新闻事业, fa: روزنامه‌نگاری}
        clc: G21
        keywords:
          zh: 新闻学, 新闻事业, 报纸, 报业, 采访, 新闻报道, 新闻采访, 新闻摄影
          en: journalism, newspaper, journalist
          fa: روزنامه‌نگاری, روزنامه
      G22:
        name: {en: Radio and television, zh: 广播、电视事业, fa: رادیو و تلویزیون}
        clc: G22
        keywords:
          zh: 电视事业, 电视台, 广播电台, 主持人, 收视率, 播送业务, 电视宣传
          en: broadcaster
      G23:
        name: {en: Publishing, zh: 出版事业, fa: نشر}
        clc: G23
        keywords:
          zh: 出版事业, 出版, 出版社, 书店, 编辑部, 版权, 书刊宣传
          en: publishing, publisher, bookshop
          fa: نشر, ناشر, انتشارات
      G24:
        name: {en: Popular cultural activities, zh: 群众文化事业}
        clc: G24
        keywords:
          zh: 群众文化事业, 文化馆, 文化站, 文化宫, 俱乐部, 群众文化活动, 游乐场, 歌舞厅
          en: popular cultural activities
      G25:
        name: {en: Libraries and library science, zh: 图书馆学、图书馆事业, fa: کتابخانه و کتابداری}
        clc: G25
        keywords:
          zh: >-
            图书馆学, 图书馆事业, 图书馆, 馆藏, 借阅, 编目, 馆员, 阅览室, 分类法, 数字图书馆, 文献检索, 藏书建设,
            藏书组织, 文献标引, 文献学, 目录学
          en: library, librarian, cataloguing
          fa: کتابخانه, کتابدار
      G26:
        name: {en: Museums, zh: 博物馆学、博物馆事业, fa: موزه}
        clc: G26
        keywords:
          zh: 博物馆学, 博物馆事业, 博物馆, 藏品, 纪念馆, 收藏, 藏品的采集, 文物复制, 藏品整理
          en: museums, museum
          fa: موزه
      G27:
        name: {en: Archives, zh: 档案学、档案事业, fa: بایگانی}
        clc: G27
        keywords:
          zh: 档案学, 档案事业, 档案, 档案馆, 归档
          en: archives, archivist
          fa: بایگانی
  G3:
    name: {en: Science and research, zh: 科学、科学研究, fa: علم و پژوهش}
    clc: G3
    keywords:
      zh: 科研, 科技创新, 科学家
      en: scientific research
      fa: پژوهشگر
    children:
      G30:
        name: {en: Theory of research, zh: 科学研究理论}
        clc: G30
        keywords:
          zh: 科学学, 专利, 知识产权, 知识学, 未来学, 科学发明, 创造学
      G31:
        name: {en: Research work, zh: 科学研究工作}
        clc: G31
        keywords:
          zh: 科研管理, 科技成果
          en: research work
      G32:
        name: {en: Research around the world, zh: 世界各国科学研究事业}
        clc: G32
        keywords:
          zh: 科学院, 科技政策
      G35:
        name: {en: Information science, zh: 情报学、情报工作}
        clc: G35
        keywords:
          zh: 情报学, 竞争情报, 引文分析, 情报检索, 机器翻译
          en: information science
  G4:
    name: {en: Education, zh: 教育, fa: آموزش}
    clc: [G4, G5, G6, G7]
    keywords:
      zh: >-
        教育, 学校, 学生, 教师, 教学, 课程, 考试, 课堂, 教育学, 教育者, 教育理论, 育人, 教学内容, 学习者,
        教育思想, 师资, 中小学, 教育事业, 毕业生, 培养目标, 学科教学
      en: education, school, student, teacher, curriculum
      fa: آموزش, مدرسه, دانش‌آموز, معلم, آموزشی
    children:
      G40:
        name: {en: Pedagogy, zh: 教育学}
        clc: G40
        keywords:
          zh: 教育学, 素质教育, 教育职能, 教育立法, 劳动教育, 教育哲学, 教育学分支, 教育学派, 教育学史, 教育思想史
          en: pedagogy
      G41:
        name: {en: Moral and political education, zh: 思想政治教育、德育}
        clc: G41
        keywords:
          zh: >-
            思想政治教育, 德育, 思想品德, 人生观, 理想教育, 阶级教育, 革命传统教育, 国际主义, 爱国主义教育, 法制教育,
            思想品德教育, 社会公德教育, 军事训练教育
      G42:
        name: {en: Theory of teaching, zh: 教学理论}
        clc: G42
        keywords:
          zh: 课堂教学, 教材, 教学法, 教案, 教学过程, 教学原则, 教学组织, 分科教学法, 教研室
      G43:
        name: {en: Educational technology, zh: 电化教育}
        clc: G43
        keywords:
          zh: 电化教育, 课件, 远程教育, 网课, 视听教学, 电化教学, 电视教学, 程序教学, 计算机化教学, 电化教材
          en: educational technology, e-learning
      G44:
        name: {en: Educational psychology, zh: 教育心理学}
        clc: G44
        keywords:
          zh: >-
            教育心理学, 学习动机, 教学心理学, 学习心理学, 教师心理学, 学生心理学, 学科心理学, 教育心理诊断, 教育心理辅导,
            教育心理测验
          en: educational psychology
      G45:
        name: {en: Teachers and students, zh: 教师与学生}
        clc: G45
        keywords:
          zh: 班主任, 师德, 师生
      G459:
        name: {en: "School, family and society", zh: 学校与家庭、学校与社会}
        clc: G459
        keywords:
          zh: 家长会
      G46:
        name: {en: Educational administration, zh: 教育行政}
        clc: G46
        keywords:
          zh: 教育行政, 教育局, 教育经费, 教育行政机关, 教育视导, 教育调查, 教育财政
          en: educational administration
      G47:
        name: {en: School management, zh: 学校管理}
        clc: G47
        keywords:
          zh: 校长, 办学, 健康教育
          en: school management
      G48:
        name: {en: School buildings and equipment, zh: 学校建筑和设备的管理}
        clc: G48
        keywords:
          zh: 学校建筑, 校舍, 附属建筑, 教学设备
      G51:
        name: {en: World education, zh: 世界教育事业}
        clc: G51
        keywords:
          zh: 比较教育, 教育改革, 教育系统, 教育制度, 国际教育组织, 学生状况, 教育统计资料, 教育史
          en: world education
      G52:
        name: {en: Education in China, zh: 中国教育事业}
        clc: G52
        keywords:
          zh: 教育部, 义务教育, 教育改革, 教育系统, 教育制度, 学生状况, 教育行政, 地方教育, 教育史
          en: education in china
      G53:
        name: {en: Education in other countries, zh: 各国教育事业}
        clc: [G53, G54, G55, G56, G57]
        keywords:
          zh: 留学
      G61:
        name: {en: Preschool education, zh: 学前教育、幼儿教育}
        clc: G61
        keywords:
          zh: 学前教育, 幼儿教育, 幼儿园, 幼儿, 早教, 思想品德教育, 幼教人员, 托儿所
          en: preschool education, kindergarten, preschool
      G62:
        name: {en: Primary education, zh: 初等教育}
        clc: G62
        keywords:
          zh: 初等教育, 小学, 小学生
          en: primary education, primary school
      G63:
        name: {en: Secondary education, zh: 中等教育}
        clc: G63
        keywords:
          zh: 中等教育, 中学, 高中, 初中, 高考, 中考, 辅助教材
          en: secondary education, high school
      G64:
        name: {en: Higher education, zh: 高等教育, fa: آموزش عالی}
        clc: G64
        keywords:
          zh: 高等教育, 高校, 大学生, 研究生, 本科, 招生, 考研
          en: higher education, university, college, undergraduate
          fa: آموزش عالی, دانشگاه, دانشجو
      G65:
        name: {en: Teacher training, zh: 师范教育}
        clc: G65
        keywords:
          zh: 师范教育, 师范生
          en: teacher training
      G71:
        name: {en: Vocational education, zh: 职业技术教育}
        clc: G71
        keywords:
          zh: 职业技术教育, 高职, 中职, 技校, 辅助教材
          en: vocational education
      G72:
        name: {en: Adult education, zh: 成人教育、业余教育}
        clc: G72
        keywords:
          zh: 成人教育, 业余教育, 自考, 继续教育, 农民业余教育, 职工教育, 自学考试, 刊授教育, 广播电视教育
          en: adult education
      G74:
        name: {en: Education of overseas Chinese, zh: 华侨教育、侨民教育}
        clc: G74
        keywords:
          zh: 华侨教育, 侨民教育, 国外华侨教育, 在华外侨教育
      G75:
        name: {en: Education of ethnic minorities, zh: 少数民族教育}
        clc: G75
        keywords:
          zh: 少数民族教育
      G76:
        name: {en: Special education, zh: 特殊教育}
        clc: G76
        keywords:
          zh: 特殊教育, 聋哑学校, 盲校, 盲人教育, 聋哑人教育, 弱智儿童教育
          en: special education
      G77:
        name: {en: Social education, zh: 社会教育}
        clc: G77
        keywords:
          zh: 社会教育, 乡土教育, 妇女教育
          en: social education
      G78:
        name: {en: Education in the family, zh: 家庭教育}
        clc: G78
        keywords:
          zh: 家庭教育, 家教, 家长, 亲子, 家庭教师
          en: education in the family, parenting
      G79:
        name: {en: Self-study, zh: 自学}
        clc: G79
        keywords:
          zh: 自学, 自学考试
          en: self-study
  G8:
    name: {en: Sport, zh: 体育, fa: ورزش}
    clc: G8
    keywords:
      zh: >-
        体育, 运动员, 比赛, 冠军, 教练, 锦标赛, 竞技, 选手, 决赛, 运动队, 体育运动, 体育事业, 教练员, 赛事,
        夺冠, 金牌, 裁判, 比分, 赛场, 体育界, 训练, 体育科学, 体育产业, 群众体育, 竞赛
      en: sport, athlete, championship, coach, tournament
      fa: ورزش, ورزشی, ورزشکار, قهرمانی, مسابقات
    children:
      G80:
        name: {en: Theory of sport, zh: 体育理论}
        clc: G80
        keywords:
          zh: >-
            运动训练, 体育教学, 体育锻炼, 运动生理, 体能, 体质, 健身, 体育课, 学校体育, 运动成绩, 运动技术, 耐力,
            肌力, 运动负荷, 身体素质, 体育教师, 有氧运动, 运动损伤, 体育运动美学, 体育伦理学, 体育基础科学, 体育教育,
            运动竞赛
      G81:
        name: {en: Sport around the world, zh: 世界各国体育事业}
        clc: G81
        keywords:
          zh: 奥运会, 亚运会, 全运会, 奥委会, 全民健身
          en: olympics
          fa: المپیک
      G818:
        name: {en: Sports grounds and equipment, zh: 运动场地与设备}
        clc: G818
        keywords:
          zh: 运动场地, 体育场, 体育馆, 体育器材, 运动场, 运动器材, 运动服装
      G819:
        name: {en: Sports technique in general, zh: 体育运动技术（总论）}
        clc: G819
      G82:
        name: {en: Athletics, zh: 田径运动, fa: دو و میدانی}
        clc: G82
        keywords:
          zh: 田径运动, 田径, 马拉松, 短跑, 跳高, 跳远, 跨栏, 铅球, 全能运动, 定向运动
          en: athletics, marathon, sprinter
      G83:
        name: {en: Gymnastics, zh: 体操运动, fa: ژیمناستیک}
        clc: G83
        keywords:
          zh: >-
            体操运动, 体操, 健美操, 平衡木, 基本体操, 竞技体操, 技巧运动, 艺术体操, 运动辅助体操, 团体操, 绷床运动,
            弹跳网
          en: gymnastics, gymnast
          fa: ژیمناستیک
      G84:
        name: {en: Ball games, zh: 球类运动, fa: ورزش‌های توپی}
        clc: G84
        keywords:
          zh: >-
            球类运动, 球队, 球员, 联赛, 进球, 世界杯, NBA, 中超, 乒乓球, 羽毛球, 曲棍球, 橄榄球, 列格比球,
            高尔夫球, 地滚球, 保龄球
          en: ball games, football, soccer, basketball, tennis, volleyball, baseball
          fa: ورزش‌های توپی, فوتبال, والیبال, بسکتبال
      G85:
        name: {en: Martial arts and folk sports, zh: 武术及民族形式体育, fa: ورزش‌های رزمی}
        clc: G85
        keywords:
          zh: 民族形式体育, 武术, 太极拳, 散打, 气功
          en: kung fu, tai chi
          fa: ورزش‌های رزمی
      G86:
        name: {en: "Water, ice and snow sports", zh: 水上、冰上与雪上运动}
        clc: G86
        keywords:
          zh: 雪上运动, 游泳, 跳水, 滑冰, 滑雪, 赛艇, 水上运动, 冰上运动, 现代冬季两项
          en: swimming, skiing, skating
      G87:
        name: {en: Other sports, zh: 其他体育运动}
        clc: [G87, G88]
        keywords:
          zh: >-
            赛车, 跆拳道, 摩托车, 自行车运动, 军事野营, 航海运动, 航空运动, 无线电运动, 登山运动, 健美运动, 健力美,
            现代多项运动
          en: boxing, wrestling, cycling
          fa: کشتی‌گیر
      G89:
        name: {en: Games and pastimes, zh: 文体活动}
        clc: G89
        keywords:
          zh: 围棋, 象棋, 桥牌, 游戏, 电竞, 钓鱼, 集邮, 康乐球, 私人收藏, 狩猎运动
          en: chess, video game
          fa: شطرنج
