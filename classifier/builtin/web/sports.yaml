name: {en: Sports, zh: 体育, fa: ورزش}
curlie: [Sports, Recreation]
keywords:
  en: >-
    sport, sports, athlete, championship, tournament, league, coach, olympic, olympics, playoffs,
    semifinal, quarterfinal, champion, stadium, fixtures, standings, medal, referee, sporting,
    teammate, unbeaten, scored, halftime, squad, varsity, ncaa, espn, paralympic, doping, roster,
    scoreboard, sportsman, athletic, finals, runner-up, head coach, season opener, sports club,
    spectators, ioc, trophy, juniors, players, club, clubs, fixture, results, league table,
    season, seasons, team, teams, teammates, junior, seniors, division, divisions, regionals,
    nationals, competition, competitions, competitor, competitors, compete, competing,
    tournaments, championships, cup, semi-final, winners, medals, gold medal, rankings, ranking,
    scores, scoring, referees, umpire, umpires, officiating, tryouts, training sessions,
    practice schedule, drills, camps, clinics, assistant coach, coached, undefeated, victory,
    wins, losses, opponent, opponents, overtime, postseason, preseason, all-star, mvp, rookie,
    draft pick, free agent, lineup, federation, governing body, sportsmanship, arena, gymnasium,
    sports hall, leisure centre, grading, self defence, martial, grandmaster, bout, bouts,
    fighter, fighters, bows, singles, gymnasts, striker's, defender, keeper, goals, scorer,
    stoppage, first half, second half, the match, the game, the season, this season, last season,
    title race, manager's, skipper, captain, sidelined, hamstring, comeback, quarter-final,
    semi-finals, world champion, world record, seed, touchdowns, yards, man utd, man city,
    newcastle united, celtic, wenger, salah, chiefs, packers, seahawks, broncos,
    commonwealth games, homered, winless, scrum-half, top-seeded, defending champion, pacers
  zh: >-
    体育, 比赛, 冠军, 球队, 球员, 教练, 联赛, 决赛, 运动员, 选手, 奥运会, 奥运, 赛季, 锦标赛, 世锦赛, 半决赛, 夺冠, 金牌, 比分, 主场, 客场, 国家队,
    中国队, 队员, 赛事, 亚军, 球迷, 对手, 战胜, 晋级, 主教练, 亚运会, 全运会, 体育总局, 赛程, 战绩, 连胜, 本场, 赛后, 队友, 体坛, 运动会, 小组赛,
    名将, 卫冕, 奥组委, 中华队, 港队, 预选赛, 淘汰赛, 公开赛, 奖牌, 出局, 淘汰, 击败, 不敌, 负于, 获胜, 取胜, 连败, 逆转, 绝杀, 平局, 战平, 得分,
    积分, 积分榜, 排名, 对阵, 迎战, 首轮, 加时, 赛前, 赛场, 球星, 球场, 队长, 老将, 小将, 裁判, 首发, 替补, 阵容, 出场, 上场, 伤病, 禁赛, 外援,
    俱乐部, 传球, 防守, 犯规, 米兰, 国米, 尤文, 勇士队, 棋手, 九段, 棋院, 足彩, 盘口, 主队, 客队, 乐天桃猿, 富邦悍将, 味全龙, 先发, 打击率, 防御率,
    球季, 总教练, 教头, 后援投手, 直落, 八强, 四强, 十六强, 封王, 摘金, 港足, 英超联, 欧联, 领队, 柯瑞, 厄文, 詹皇,
    新秀, 登场, 停赛, 伤停, 加盟, 续约, 夺金, 出线, 止步, 系列赛, 邀请赛, 大师赛, 热身赛, 险胜, 完胜, 大胜, 力克,
    赢球, 输球, 降级, 开局, 赛制, 备战, 集训, 日本队, 韩国队, 德国队, 法国队, 巴西队, 足坛, 亚洲杯, 球门, 恒大队,
    内马尔, 贝克汉姆, 罗纳尔多, 穆里尼奥, 弗格森, 里皮, 麦迪
  fa: >-
    ورزش, ورزشی, ورزشکار, مسابقات, قهرمانی, فدراسیون, تیم, تیم ملی, المپیک, مدال, سرمربی, مربی,
    لیگ, بازیکن, بازیکنان, باشگاه, ورزشگاه, فینال, نیمه‌نهایی, قهرمان, ملی‌پوش, ملی‌پوشان,
    رقابت‌های, حریف, داور, اردوی, تمرینات, پارالمپیک, برنز, دوپینگ, تربیت بدنی, بازی‌های آسیایی,
    کادر فنی, رده‌بندی, نایب‌قهرمان, مصاف, ورزشکاران, انتخابی, رقابت‌ها, مسابقه, دیدار برابر,
    بازی مقابل, پیروزی, شکست, تساوی, برد, باخت, امتیاز, جدول, یک‌چهارم, مرحله گروهی, فصل,
    نیم فصل, جام, آسیایی, اردو, تمرین, مربیان, مربیگری, کاپیتان, مصدوم, مصدومیت, هواداران,
    تماشاگران, داوران, دروازه, استقلال تهران, تیم استقلال, باشگاه استقلال, رئال مادرید, برانکو,
    کیلوگرم, مدال طلا, وزارت ورزش, کمیته ملی, مدافع, نیمه اول, صدرنشین
  de: >-
    Sport, Sportverein, Mannschaft, Meisterschaft, Turnier, Trainer, Spieltag, Liga, Wettkampf,
    Sportler, Olympia, Halbfinale, Saison, Sieg, Niederlage, Pokal, Weltmeister, Schiedsrichter,
    Trainingszeiten, TSV, Sporthalle, Spielplan, Tabellenführer, Medaille, Landesliga,
    Cheftrainer, Teamchef, Spieler, Spielerin, Kapitän, Kader, Tabelle, Tabellenplatz, Siege,
    Remis, Unentschieden, Punkte, Treffer, Tore, Ausgleich, Führung, Spielminute, Verlängerung,
    Partie, Heimspiel, Auswärtsspiel, Gastgeber, Gegner, Duell, Finale, Viertelfinale,
    Achtelfinale, Europameister, Titelverteidiger, Weltcup, Weltrangliste, Qualifikation,
    Olympiasieger, Rennen, Durchgang, Podest, Athleten, Training, Verletzungspause, Ablöse,
    Neuzugang, Sportdirektor, Nationalteam, Nationalspieler, Abstieg, Aufstieg, Klassenerhalt,
    Zuschauer, Stadion, Abteilung, ÖFB, ÖSV, Rapid Wien, Torhüter, Tormann, Meistertitel, Rekordmeister, Rapid,
    Thiem, Hirscher, Hamilton, Riesentorlauf
  fr: >-
    sport, sportif, championnat, tournoi, entraîneur, athlète, olympique, compétition,
    demi-finale, stade, ligue, médaille, arbitre, joueurs, victoire
  es: >-
    deporte, deportes, deportivo, campeonato, torneo, entrenador, atleta, olímpico, liga,
    semifinal, estadio, medalla, árbitro, campeón, jugadores
  pt: >-
    esporte, desporto, esportivo, campeonato, torneio, treinador, atleta, olímpico, semifinal,
    estádio, medalha, árbitro, campeão, jogadores, rodada
  ru: >-
    спорт, спортивный, чемпионат, турнир, тренер, спортсмен, олимпиада, соревнования, матч,
    сборная, кубок, медаль, чемпион, полуфинал, стадион
  ar: >-
    رياضة, الرياضة, بطولة, مباراة, مدرب, منتخب, لاعب, الدوري, أولمبياد, ميدالية, ملعب, كأس,
    فريق, نهائي, النادي
  ja: >-
    スポーツ, 試合, 選手, 大会, 優勝, 選手権, 五輪, オリンピック, 決勝, リーグ, コーチ, 予選, メダル, 準決勝, アスリート
children:
  football:
    name: {en: Football, zh: 足球, fa: فوتبال}
    keywords:
      en: >-
        soccer, football, fifa, uefa, premier league, champions league, striker, midfielder,
        goalkeeper, fc, afc, world cup, la liga, bundesliga, serie a, mls, fa cup, europa league,
        arsenal, chelsea, liverpool, manchester united, manchester city, tottenham, real madrid,
        barca, juventus, bayern, psg, messi, ronaldo, mbappe, haaland, guardiola, mourinho,
        winger, offside, penalty kick, free kick, equaliser, hat-trick, relegation,
        transfer window, footballer, futsal, goalscorer, clean sheet, matchday, stoppage time,
        red card, yellow card, everton, wembley, anfield, centre-back, concacaf, crossbar,
        goalless, epl, efl, league one, group stage, own goal, goalkeeping, full-back, midfield,
        dribble, corner kick, loan spell, gaffer, old trafford, tottenham hotspur, aston villa,
        west ham, ac milan, inter milan, atletico, dortmund, neymar, klopp, nwsl, ayso,
        youth soccer
      zh: >-
        足球, 中超, 英超, 西甲, 意甲, 德甲, 法甲, 欧冠, 亚冠, 世界杯, 国足, 足协, 进球, 射门, 门将, 前锋, 中场, 后卫, 点球, 任意球, 角球, 越位,
        禁区, 破门, 头球, 黄牌, 红牌, 转会, 曼联, 曼城, 切尔西, 阿森纳, 利物浦, 皇马, 巴萨, 拜仁, 尤文图斯, 国际米兰, AC米兰, 梅西, C罗, 申花,
        国安, 鲁能, 恒大, 女足, 国际足联, 欧洲杯, 主帅, 上半场, 下半场, 保级, 中甲, 足总杯, 世足, 阿仙奴, 车路士, 入球, 传中, 射手, 国奥
      fa: >-
        فوتبال, پرسپولیس, سپاهان, تراکتور, ذوب‌آهن, لیگ برتر, جام جهانی, لیگ قهرمانان, فیفا,
        یوفا, دروازه‌بان, مهاجم, هافبک, پنالتی, گلزنی, گلزن, دربی, جام حذفی, فوتسال, بارسلونا,
        منچستر, لیورپول, چلسی, آرسنال, بایرن, یوونتوس, مسی, رونالدو, لالیگا, بوندسلیگا, آفساید,
        کرنر, نقل و انتقالات, سرخپوشان, آبی‌پوشان, قلعه‌نویی, طارمی, کی‌روش, نساجی, ملوان,
        فوتبالیست, نیمه دوم, کارت زرد
      de: >-
        Fußball, Bundesliga, DFB, Torwart, Stürmer, Elfmeter, Kreisliga, Bezirksliga, FC,
        Borussia, Schalke, Halbzeit, Mittelfeld, Abseits, Torschütze, Strafraum, Freistoß,
        Fußballverein, Nationalelf, Regionalliga, Anpfiff, Werder, VfB, Bayern München, Dortmund,
        Leverkusen, Eintracht, Champions League, Torjäger, Innenverteidiger, Nachspielzeit
      fr: >-
        football, ligue 1, psg, buteur, attaquant, gardien de but, penalty, mercato, footballeur,
        mi-temps, ligue des champions
      es: >-
        fútbol, gol, goles, delantero, portero, centrocampista, penalti, futbolista, laliga,
        fichaje, goleador, libertadores
      pt: >-
        futebol, gol, golo, goleiro, atacante, zagueiro, pênalti, brasileirão, flamengo,
        corinthians, benfica, palmeiras
      ru: >-
        футбол, футболист, гол, вратарь, нападающий, полузащитник, пенальти, спартак, зенит, уефа,
        рпл, фифа
      ar: >-
        كرة القدم, الأهلي, الزمالك, فيفا, مهاجم, حارس مرمى, ركلة, ريال مدريد, برشلونة, دوري أبطال,
        الشوط, ليفربول
      ja: >-
        サッカー, Jリーグ, ワールドカップ, ゴールキーパー, フットサル, プレミアリーグ, W杯, 得点王, ストライカー, オフサイド, 天皇杯, なでしこ
  basketball:
    name: {en: Basketball, zh: 篮球, fa: بسکتبال}
    keywords:
      en: >-
        basketball, nba, wnba, fiba, euroleague, rebounds, rebound, dunk, three-pointer,
        3-pointer, layup, free throw, point guard, power forward, hoops, lakers, celtics, knicks,
        warriors, spurs, mavericks, nuggets, clippers, 76ers, raptors, cavaliers, pistons,
        lebron, kobe, stephen curry, durant, jokic, doncic, march madness, final four,
        triple-double, double-double, buzzer, backcourt, frontcourt, jump shot, shot clock, aau,
        timberwolves, grizzlies, nba finals, nba draft, eastern conference, western conference,
        shooting guard, small forward, field goals, 3-point, three-point, tipoff, tip-off,
        slam dunk, pick-and-roll, miami heat, houston rockets, phoenix suns, pelicans,
        trail blazers, michael jordan, shaq, giannis, embiid, wembanyama, caitlin clark,
        g league, naismith
      zh: >-
        篮球, NBA, CBA, 篮板, 三分, 三分球, 扣篮, 助攻, 罚球, 盖帽, 抢断, 男篮, 女篮, 湖人, 火箭队, 凯尔特人, 马刺, 骑士队, 热火, 快船,
        公牛, 姚明, 科比, 詹姆斯, 库里, 杜兰特, 易建联, 麦蒂, 季后赛, 常规赛, 总决赛, 控卫, 内线, 投篮, 上篮, 篮下, 篮协, 选秀, 全明星, 跳投,
        命中率, 首节, 第四节, 三双, 职篮, 灌篮, 林书豪, 小牛, 活塞, 雷霆, 独行侠, 掘金队, 雄鹿, 尼克斯, 哈登, 乔丹, 奥尼尔, 后卫线, 中锋, 外线,
        两双, 广东宏远, 辽篮
      fa: >-
        بسکتبال, بسکتبالیست, ان‌بی‌ای, فیبا, ریباند, لیکرز, لبران, حدادی, سه‌امتیازی, دانک,
        کوارتر, مهرام, سلتیکس, یخچالی, نیکخواه بهرامی, پرتاب آزاد, گلدن استیت, شیکاگو بولز,
        یورولیگ, بسکتبالیست‌ها, مایکل جردن, آسمان‌خراش‌های, لیگ بسکتبال, تیم بسکتبال,
        بسکتبال سه‌نفره, بسکتبال با ویلچر, کاپ آسیا, کوبی برایانت, استفن کری, یوکیچ, پلی‌آف,
        ارسلان کاظمی, گارد راس, کوارتر چهارم, میامی هیت
      de: >-
        Basketball, Basketballer, BBL, Rebounds, Dreier, Freiwurf, Korbleger, Alba Berlin,
        Nowitzki, Aufbauspieler, Dunking, Baskets, Basketballverein
      fr: >-
        basket-ball, basketteur, rebonds, meneur, lancer franc, euroligue, asvel, wembanyama, ffbb
      es: >-
        baloncesto, básquet, básquetbol, canasta, rebotes, acb, euroliga, pívot, tiros libres
      pt: >-
        basquete, basquetebol, rebotes, nbb, armador, enterrada, lance livre, cestinha, garrafão
      ru: >-
        баскетбол, баскетболист, нба, евролига, подборы, трехочковый, разыгрывающий, центровой,
        баскетбольный
      ar: >-
        كرة السلة, ليكرز, رمية حرة, متابعات, ليبرون, دوري السلة, سلتيكس
      ja: >-
        バスケットボール, バスケ, Bリーグ, リバウンド, ダンク, フリースロー, レイカーズ, 八村, ミニバス
  racket-sports:
    name: {en: Racket sports, zh: 网球与乒羽, fa: ورزش‌های راکتی}
    keywords:
      en: >-
        tennis, badminton, table tennis, squash, pickleball, padel, racket, racquet, wimbledon,
        atp, wta, grand slam, roland garros, french open, australian open, djokovic, nadal,
        federer, alcaraz, serena, swiatek, sabalenka, forehand, backhand, tiebreak, doubles,
        mixed doubles, davis cup, shuttlecock, ping pong, racquetball, usta, lta, itf, ittf, bwf,
        break point, match point, straight sets, seeded, unseeded, clay court, tennis club, yonex,
        babolat, topspin, deuce, tennis courts, tennis lessons, sinner, medvedev, andy murray,
        gauff, sharapova, hard court, grass court, double fault, aces, tiebreaker, top seed,
        men's singles, women's singles, indian wells, flushing meadows, restringing
      zh: >-
        网球, 乒乓球, 羽毛球, 乒乓, 国乒, 国羽, 世乒赛, 温网, 法网, 澳网, 美网, 大满贯, 男单, 女单, 男双, 女双, 混双, 单打, 双打, 发球, 破发,
        抢七, 球拍, 正手, 反手, 费德勒, 纳德尔, 纳达尔, 德约科维奇, 李娜, 郑钦文, 林丹, 马龙, 樊振东, 孙颖莎, 王楚钦, 刘国梁, 汤姆斯杯, 苏迪曼杯, 桌球,
        羽球, 壁球, 戴资颖, 首盘, 赛点, 局点, 头号种子, 红土, 乒联, 胶皮, 辛纳, 阿尔卡拉斯, 莎拉波娃, 小威, 张继科, 王皓, 王励勤, 张怡宁, 谌龙,
        石宇奇, 李宗伟, 苏杯
      fa: >-
        تنیس, بدمینتون, تنیس روی میز, پینگ‌پنگ, اسکواش, پدل, راکت, تنیسور, ویمبلدون, گرند اسلم,
        جوکوویچ, نادال, فدرر, آلکاراس, رولان گاروس, عالمیان, نوشاد, دوبل, دیویس کاپ, اوپن, فورهند,
        بک‌هند, پینگ‌پنگ‌باز, تنیس‌باز, تنیس آزاد, مسترز, سینر, مدودف, سرنا ویلیامز, تای‌بریک,
        زمین تنیس, دوبل مختلط, ندا شهسواری, تنیسورها, بدمینتون‌باز
      de: >-
        Tennis, Tischtennis, Badminton, Squash, Tennisclub, Tennisverein, Tennisplatz,
        Tennishalle, Vorhand, Rückhand, Zverev, Tennisschule, Matchball, Sandplatz, TTC, Tiebreak
      fr: >-
        tennis, tennis de table, badminton, raquette, roland-garros, padel, fft, pongiste,
        coup droit
      es: >-
        tenis, tenista, pádel, bádminton, raqueta, tenis de mesa, copa davis, tierra batida
      pt: >-
        tenista, tênis de mesa, raquete, badminton, saibro, padel, mesatenista, beach tennis
      ru: >-
        теннис, теннисист, теннисистка, бадминтон, ракетка, уимблдон, настольный теннис, корт,
        сквош
      ar: >-
        التنس, كرة المضرب, تنس الطاولة, الريشة الطائرة, اسكواش, ويمبلدون, ديوكوفيتش, نادال
      ja: >-
        テニス, 卓球, バドミントン, ラケット, ウィンブルドン, ダブルス, シングルス, 錦織, 全仏, ソフトテニス
  combat-sports:
    name: {en: Combat sports, zh: 搏击与武术, fa: ورزش‌های رزمی و کشتی}
    keywords:
      en: >-
        boxing, martial arts, karate, judo, taekwondo, wrestling, mma, ufc, aikido, jiu-jitsu,
        jujitsu, bjj, kickboxing, muay thai, kung fu, dojo, sensei, black belt, kata, kumite,
        kendo, fencing, epee, sabre, fencer, sumo, capoeira, krav maga, hapkido, wushu, wing chun,
        tai chi, shotokan, kenpo, kempo, iaido, ninjutsu, budo, self-defense, self-defence,
        sparring, grappling, heavyweight, middleweight, welterweight, featherweight, bantamweight,
        knockout, tko, boxer, wrestler, wwe, wbc, wba, ibf, undercard, greco-roman, shihan, sifu,
        ryu, kyu, jeet kune do, tang soo do, shaolin, escrima, sambo
      zh: >-
        拳击, 武术, 柔道, 跆拳道, 摔跤, 散打, 空手道, 搏击, 格斗, 击剑, 太极拳, 泰拳, 柔术, 拳王, 拳手, 拳师, 擂台, 重量级, 轻量级, 公斤级, 咏春,
        少林, 剑道, 合气道, 相扑, 道馆, 武馆, 黑带, 花剑, 重剑, 佩剑, 金腰带, 泰森, 邹市明, 张伟丽, 拳法, 八卦掌, 形意拳, 截拳道, 防身术, 击倒,
        拳坛, 摔角, 角力, 习武, 自由式摔跤
      fa: >-
        کشتی آزاد, کشتی فرنگی, کشتی‌گیر, کشتی‌گیران, آزادکار, فرنگی‌کار, تکواندو, کاراته, جودو,
        بوکس, ووشو, رزمی, کونگ‌فو, کیک‌بوکسینگ, موی‌تای, شمشیربازی, تکواندوکار, جودوکار,
        کاراته‌کا, بوکسور, کاتا, کومیته, ساندا, تالو, پومسه, کمربند مشکی, دفاع شخصی, ناک‌اوت,
        سنگین‌وزن, فدراسیون کشتی, حسن یزدانی, زورخانه, پهلوانی, کوراش, آیکیدو, جوجیتسو, سابر, اپه,
        هوگوپوش, ضربه فنی, اوزان
      de: >-
        Kampfsport, Kampfkunst, Boxen, Karate, Judo, Ringen, Fechten, Taekwondo, Aikido,
        Selbstverteidigung, Kickboxen, Dojo, Gürtelprüfung, Schwergewicht, Boxer, Ringer,
        Ju-Jutsu, Judoka, Fechter, Schwarzgurt
      fr: >-
        boxe, arts martiaux, judo, karaté, escrime, aïkido, boxeur, judoka, ceinture noire, dojo,
        tatami
      es: >-
        boxeo, artes marciales, kárate, judo, esgrima, lucha libre, boxeador, cinturón negro,
        defensa personal, nocaut, púgil
      pt: >-
        boxe, artes marciais, judô, caratê, jiu-jitsu, capoeira, esgrima, lutador, faixa preta,
        nocaute
      ru: >-
        бокс, единоборства, дзюдо, каратэ, самбо, тхэквондо, фехтование, боксер, нокаут, айкидо,
        вольная борьба, мма
      ar: >-
        الملاكمة, المصارعة, الكاراتيه, الجودو, التايكوندو, فنون قتالية, ملاكم, مصارع, المبارزة,
        الضربة القاضية
      ja: >-
        ボクシング, 柔道, 空手, 剣道, 合気道, 相撲, 大相撲, 格闘技, プロレス, 道場, 武道, レスリング, フェンシング, 横綱
  athletics-gymnastics:
    name: {en: Athletics and gymnastics, zh: 田径与体操, fa: دوومیدانی و ژیمناستیک}
    keywords:
      en: >-
        track and field, athletics, marathon, gymnastics, gymnast, runners, running club,
        half marathon, 5k, 10k, cross country, sprinter, hurdles, long jump, high jump,
        pole vault, triple jump, shot put, javelin, discus, decathlon, heptathlon, triathlon,
        triathlete, ironman, duathlon, ultramarathon, trail running, harriers, striders, parkrun,
        usatf, iaaf, diamond league, 100m, 400m, 800m, 1500m, steeplechase, weightlifting,
        powerlifting, trampoline, tumbling, cheerleading, uneven bars, balance beam, pommel,
        biles, usain, orienteering, personal best, race results, road race, finishers, track meet,
        relay team, sprints, race day, fun run, 200m, gymnastics club, rhythmic gymnastics,
        floor exercise, kipchoge, clean and jerk
      zh: >-
        田径, 马拉松, 体操, 短跑, 长跑, 跨栏, 跳高, 跳远, 撑杆跳, 铅球, 标枪, 铁饼, 竞走, 接力, 举重, 抓举, 挺举, 蹦床, 艺术体操, 平衡木, 高低杠,
        鞍马, 吊环, 单杠, 双杠, 跳马, 自由体操, 铁人三项, 刘翔, 苏炳添, 博尔特, 跑者, 半马, 全马, 越野跑, 路跑, 配速, 百米, 田联, 钻石联赛, 世界纪录,
        完赛, 跑步, 起跑, 啦啦队
      fa: >-
        دوومیدانی, دو و میدانی, ژیمناستیک, ماراتن, وزنه‌برداری, وزنه‌بردار, دونده, دوندگان,
        پرتاب دیسک, پرتاب وزنه, پرتاب نیزه, پرش ارتفاع, پرش طول, یک‌ضرب, دوضرب, سه‌گانه, ژیمناست,
        ترامپولین, پاورلیفتینگ, احسان حدادی, تفتیان, رضازاده, بهداد سلیمی, رکوردشکنی, دوی,
        صحرانوردی, خرک, پارالل, دوی ماراتن, دوی سرعت, دوی استقامت, دو با مانع, پرش با نیزه,
        پرتاب چکش, پیاده‌روی سرعت, وزنه‌برداران, فوق‌سنگین, دوومیدانی‌کاران, کیانوش رستمی,
        یوسین بولت
      de: >-
        Leichtathletik, Turnen, Marathon, Halbmarathon, Lauftreff, Läufer, Triathlon, Weitsprung,
        Hochsprung, Kugelstoßen, Speerwurf, Turnverein, Gerätturnen, Volkslauf, Gewichtheben,
        Bestzeit, Zehnkampf, Kinderturnen, Crosslauf
      fr: >-
        athlétisme, marathon, gymnastique, course à pied, semi-marathon, triathlon, haltérophilie,
        saut en longueur, gymnaste, foulées
      es: >-
        atletismo, maratón, gimnasia, triatlón, halterofilia, velocista, salto de longitud,
        gimnasta, carrera popular, jabalina
      pt: >-
        atletismo, maratona, ginástica, triatlo, corrida de rua, ginasta, velocista,
        salto em distância, halterofilismo
      ru: >-
        легкая атлетика, марафон, гимнастика, забег, триатлон, тяжелая атлетика, гимнастка,
        легкоатлет, полумарафон, бегун
      ar: >-
        ألعاب القوى, ماراثون, الجمباز, رفع الأثقال, عداء, الوثب, رمي الرمح, ترايثلون
      ja: >-
        陸上競技, マラソン, 駅伝, 体操, 新体操, トライアスロン, ランナー, 短距離, 重量挙げ, ランニング
  water-sports:
    name: {en: Water sports, zh: 水上运动, fa: ورزش‌های آبی}
    keywords:
      en: >-
        swimming, swimmer, swim, rowing, sailing, regatta, surfing, surfer, surf, water polo,
        canoe, canoeing, kayak, kayaking, yacht club, scuba, diving, diver, dive, windsurfing,
        kitesurfing, wakeboard, waterski, paddling, paddleboard, backstroke, breaststroke,
        freestyle, individual medley, aquatics, fina, phelps, dinghy, sailboat, yachting, boating,
        sculling, rowers, coxswain, dragon boat, whitewater, padi, snorkeling, surfboard,
        swim team, america's cup, spinnaker, catamaran, keelboat, commodore, boathouse, swim meet,
        swimming lessons, masters swimming, open water, synchronized swimming, ledecky,
        springboard, wetsuit, freediving, dive center, wreck diving, outrigger, sailing club,
        rowing club
      zh: >-
        游泳, 跳水, 自由泳, 蛙泳, 仰泳, 蝶泳, 混合泳, 花样游泳, 水球, 赛艇, 皮划艇, 帆船, 帆板, 冲浪, 潜水, 龙舟, 泳池, 泳坛, 泳联, 跳台, 跳板,
        孙杨, 全红婵, 郭晶晶, 菲尔普斯, 潘展乐, 游泳队, 游泳馆, 划船, 滑水, 浮潜, 独木舟, 桨板, 游艇, 帆船赛, 冬泳, 泳将, 风帆, 水上运动
      fa: >-
        شنا, شناگر, شیرجه, واترپلو, قایقرانی, قایقران, روئینگ, کایاک, کانو, غواصی, موج‌سواری,
        قورباغه, کرال, استخر, دراگون‌بوت, آب‌های آرام, اسلالوم, بادبانی, نجات غریق, اسکی روی آب,
        شناگران, پاروزن, کانوپولو, غواص, استخر شنا, مربی شنا, آموزش شنا, کرال سینه, کرال پشت,
        شنای پروانه, آب‌های آزاد, جت‌اسکی, ناجیان, واترپلوئیست, قایقرانان, ورزش‌های آبی
      de: >-
        Schwimmen, Rudern, Segeln, Regatta, Kanu, Kajak, Tauchen, Surfen, Wasserball, Segelclub,
        Ruderverein, Schwimmverein, Yachtclub, Wassersport, Tauchschule, Freistil, Schwimmer,
        Jolle, Segler, DLRG
      fr: >-
        natation, nageur, aviron, voile, régate, plongée, canoë, kayak, surf, nautique, voilier
      es: >-
        natación, nadador, remo, regata, buceo, piragüismo, waterpolo, surf, náutico, velero
      pt: >-
        natação, nadador, remo, regata, mergulho, canoagem, surfe, polo aquático, iatismo, veleiro
      ru: >-
        плавание, пловец, гребля, парусный, регата, дайвинг, серфинг, водное поло, байдарка, брасс
      ar: >-
        السباحة, سباح, الغطس, التجديف, الغوص, كرة الماء, الشراع, ركوب الأمواج
      ja: >-
        水泳, 競泳, スイミング, サーフィン, ダイビング, ヨット, カヌー, 平泳ぎ, 自由形, セーリング, 水球
  winter-sports:
    name: {en: Winter sports, zh: 冰雪运动, fa: ورزش‌های زمستانی}
    keywords:
      en: >-
        skiing, ski, skier, snowboard, snowboarding, snowboarder, figure skating, speed skating,
        skating, skater, curling, biathlon, bobsleigh, bobsled, luge, slalom, giant slalom,
        super-g, alpine skiing, nordic skiing, ski jumping, winter olympics, ice rink, rink,
        halfpipe, slopestyle, moguls, chairlift, piste, ski resort, ski club, bonspiel, ice dance,
        short track, shiffrin, snowmobile, snowshoe, telemark, lift tickets, snow report, skis,
        free skate, sled, ski school, ski team, ski racing, ski patrol, ski pass, apres-ski,
        snowpark, terrain park, groomed, powder snow, backcountry skiing, cross-country skiing,
        freeski, ice skating, skating club, triple axel, isu, fis, winter games, lindsey vonn,
        whistler, curlers
      zh: >-
        滑雪, 滑冰, 冬奥会, 冬奥, 花样滑冰, 花滑, 短道速滑, 速滑, 速度滑冰, 冰壶, 单板, 雪橇, 雪车, 高山滑雪, 跳台滑雪, 越野滑雪, 冬季两项, 冰雪,
        滑雪场, 雪道, 雪场, 冰场, 双人滑, 冰舞, 自由滑, 短节目, 谷爱凌, 苏翊鸣, 武大靖, 羽生结弦, 王濛, 亚冬会, 冬运会, 溜冰, 雪板, 冰刀, 空中技巧,
        崇礼, 滑雪板, 双板, 雪具, 雪友, 雪季, 冰上, 雪上, 冰雪运动, 大跳台, 冬残奥会, 申雪, 赵宏博, 大道速滑, 滑联
      fa: >-
        اسکی, اسکی‌باز, اسنوبرد, پیست اسکی, دیزین, شمشک, توچال, المپیک زمستانی, اسکیت, پاتیناژ,
        آلپاین, مارپیچ, اسکی صحرانوردی, کرلینگ, تله‌سیژ, ورزش‌های زمستانی, سورتمه, دربندسر,
        اسکی‌بازان, اسکی آلپاین, مارپیچ بزرگ, پرش با اسکی, فدراسیون اسکی, چوب اسکی, اسکیت نمایشی,
        اسکیت سرعت, پیست یخ, آبعلی, پولادکف, ساوه شمشکی, مربی اسکی
      de: >-
        Ski, Skifahren, Wintersport, Biathlon, Skispringen, Langlauf, Snowboard, Eiskunstlauf,
        Skiclub, Skischule, Rodeln, Slalom, Riesenslalom, Skigebiet, Piste, Loipe, Eisschnelllauf,
        Eisstock, Vierschanzentournee
      fr: >-
        ski, skieur, patinage, biathlon, snowboard, slalom, ski de fond, luge, patinoire,
        sports d'hiver
      es: >-
        esquí, esquiador, patinaje, snowboard, biatlón, eslalon, deportes de invierno,
        pista de hielo
      pt: >-
        esqui, esquiador, patinação, snowboard, biatlo, jogos de inverno, patinagem
      ru: >-
        лыжи, лыжный, биатлон, фигурное катание, сноуборд, фигурист, конькобежный, керлинг,
        горнолыжный, бобслей
      ar: >-
        التزلج, تزلج, الأولمبياد الشتوي, التزحلق, متزلج, الرياضات الشتوية
      ja: >-
        スキー, スノーボード, フィギュアスケート, スケート, カーリング, ゲレンデ, 冬季五輪, スキー場, アルペン
  motorsport:
    name: {en: Motorsport, zh: 赛车, fa: اتومبیل‌رانی و موتورسواری}
    keywords:
      en: >-
        motorsport, motorsports, formula 1, formula one, f1, grand prix, nascar, indycar, motogp,
        speedway, raceway, racing, karting, kart, motocross, supercross, superbike, wrc, rallying,
        le mans, dakar, pole position, pit stop, paddock, laps, lap, qualifying, verstappen,
        lewis hamilton, schumacher, leclerc, mclaren, red bull racing, fia, drag racing, dragster,
        nhra, autocross, scca, daytona, silverstone, stock car, sprint car, enduro, racetrack,
        checkered, chequered, safety car, constructors, hillclimb, race car, racecar, race team,
        pit lane, pit crew, fastest lap, lap times, cup series, indy 500, imsa, btcc, formula e,
        touring car, dirt track, dragstrip, track day, alonso, vettel, lando norris, marquez,
        valentino rossi, monza, nurburgring, co-driver
      zh: >-
        赛车, F1, 车手, 车队, 大奖赛, 拉力赛, 方程式, 排位赛, 杆位, 赛道, 卡丁车, 法拉利, 迈凯轮, 红牛车队, 汉密尔顿, 维斯塔潘, 舒马赫, 阿隆索,
        莱科宁, 周冠宇, 达喀尔, 勒芒, 进站, 圈速, 单圈, 正赛, 发车, 赛车场, 赛车手, 分站赛, 国际汽联, 耐力赛, 越野赛, 维修区, 安全车, 练习赛, 诺里斯,
        勒克莱尔, 维特尔, 威廉姆斯车队, 漂移赛, 房车赛, 领航员, 摩托车赛, 赛车运动, 车王, 停站, 上赛道, 退赛, 轮胎策略
      fa: >-
        اتومبیل‌رانی, اتومبیلرانی, فرمول یک, رالی, موتورسواری, گرندپری, کارتینگ, موتوکراس,
        همیلتون, فرشتپن, شوماخر, مک‌لارن, ردبول, داکار, موتوجی‌پی, دریفت, پیست آزادی, آفرود,
        تعیین خط, نسکار, مسابقات رالی, مسابقات اتومبیلرانی, قهرمان فرمول, آلونسو, فتل, لکلرک,
        پیت استاپ, موتورریس, درگ, پیست اتومبیلرانی, اتومبیلران, نقشه‌خوان, لمان
      de: >-
        Motorsport, Formel 1, Rennfahrer, Rallye, Nürburgring, Hockenheim, DTM, Rennstrecke, Kart,
        Motocross, Qualifying, Boxenstopp, Rennwagen, Motorsportclub, Tourenwagen, Vettel,
        Bergrennen
      fr: >-
        formule 1, rallye, sport automobile, karting, écurie, grand prix, motocross,
        24 heures du mans, pole position
      es: >-
        automovilismo, fórmula 1, gran premio, escudería, motociclismo, rally, karting, motogp,
        parrilla de salida
      pt: >-
        automobilismo, fórmula 1, grande prêmio, autódromo, kart, rali, stock car, interlagos,
        motovelocidade
      ru: >-
        автоспорт, формула-1, гран-при, ралли, гонщик, картинг, мотокросс, болид, автогонки
      ar: >-
        فورمولا, رالي, سباق السيارات, الجائزة الكبرى, حلبة, داكار, هاميلتون
      ja: >-
        モータースポーツ, F1, サーキット, グランプリ, ラリー, レーシング, 鈴鹿, カート, モトクロス
  cycling:
    name: {en: Cycling, zh: 自行车运动, fa: دوچرخه‌سواری}
    keywords:
      en: >-
        cycling, cyclist, cyclists, bicycle, bike, bikes, tour de france, giro, vuelta, peloton,
        velodrome, mountain bike, mtb, bmx, cyclocross, time trial, uci, road bike, gravel bike,
        wheelers, velo, yellow jersey, pogacar, cavendish, shimano, sram, derailleur, wheelset,
        singletrack, audax, randonneur, sportive, gran fondo, group ride, bicycling, biking,
        handlebar, pedal, strava, unicycle, cycle club, cycling club, bike shop, bike ride,
        bike race, bike trails, mountain biking, road cycling, track cycling, stage race,
        general classification, paris-roubaix, vingegaard, froome, lance armstrong, groupset,
        crankset, campagnolo, cannondale, bikepacking, century ride, club rides, recumbent,
        e-bike
      zh: >-
        自行车, 骑行, 单车, 环法, 山地车, 公路车, 自行车赛, 车友, 骑友, 环湖赛, 赛段, 黄衫, 计时赛, 场地自行车, 小轮车, 捷安特, 美利达, 禧玛诺, 轮组,
        车架, 环意, 环西, 脚踏车, 自由车, 公路赛, 骑手, 爬坡, 码表, 骑车, 自行车队, 自行车运动, 骑行服, 骑行路线, 车店, 变速器, 踏频, 碟刹, 折叠车,
        环青海湖, 环台, 波加查, 速降
      fa: >-
        دوچرخه, دوچرخه‌سواری, دوچرخه‌سوار, رکابزن, رکابزنان, تور دو فرانس, تایم تریل,
        دوچرخه کوهستان, رکاب‌زنی, دوچرخه‌سواران, دانهیل, شیمانو, رکاب, تور آذربایجان,
        مسابقات دوچرخه‌سواری, فدراسیون دوچرخه‌سواری, دوچرخه کورسی, دوچرخه جاده, پیراهن طلایی,
        سایکل توریست, رکاب‌زن, رکاب‌زنان, بی‌ام‌ایکس, پیست دوچرخه‌سواری, جاینت
      de: >-
        Radsport, Fahrrad, Rennrad, Mountainbike, Radrennen, Radtour, Radfahrer, Radsportverein,
        Etappe, Zeitfahren, Radprofi, ADFC, Radfahren, Radmarathon, RTF
      fr: >-
        cyclisme, cycliste, vélo, vtt, peloton, maillot jaune, cyclotourisme, contre-la-montre,
        cyclo
      es: >-
        ciclismo, ciclista, bicicleta, pelotón, contrarreloj, btt, maillot, cicloturismo, bici
      pt: >-
        ciclismo, ciclista, bicicleta, btt, contrarrelógio, cicloturismo, pedalada
      ru: >-
        велоспорт, велосипед, велогонка, велогонщик, велосипедист, маунтинбайк, велотрек, пелотон
      ar: >-
        الدراجات الهوائية, دراج, سباق الدراجات, طواف, دراجة هوائية, الدراجين
      ja: >-
        自転車, ロードバイク, サイクリング, ロードレース, 競輪, マウンテンバイク, ヒルクライム, サイクリスト
  golf:
    name: {en: Golf, zh: 高尔夫, fa: گلف}
    keywords:
      en: >-
        golf, golfer, golfers, golfing, pga, lpga, tee, tee times, fairway, fairways, birdie,
        bogey, putt, putter, putting green, golf course, golf club, country club, green fees,
        ryder cup, tiger woods, mcilroy, scheffler, mickelson, caddie, caddy, driving range,
        pro shop, 18-hole, 9-hole, under par, hole-in-one, usga, titleist, callaway, taylormade,
        bunker, scorecard, stableford, clubhouse, back nine, augusta, pga tour, liv golf,
        golf lessons, golf swing, golf balls, golf cart, birdies, bogeys, putts, wedge, irons,
        chipping, stroke play, match play, front nine, tee off, foursome, nicklaus, spieth,
        dechambeau, pebble beach, solheim
      zh: >-
        高尔夫, 高尔夫球, 高球, 果岭, 推杆, 小鸟球, 柏忌, 球道, 开球, 挥杆, 球杆, 标准杆, 老虎伍兹, 伍兹, 美巡赛, 欧巡赛, 莱德杯, 球童, 一杆进洞,
        沙坑, 铁杆, 木杆, 球会, 练习场, 抓鸟, 杆数, 观澜湖, 冯珊珊, 高尔夫球场, 发球台, 切杆, 挖起杆, 一号木, 老鹰球, 并列领先, 比杆赛, 比洞赛,
        麦克罗伊, 曾雅妮, 李昊桐, 中巡赛, 十八洞
      fa: >-
        گلف, گلف‌باز, زمین گلف, تایگر وودز, مینی‌گلف, فدراسیون گلف, چوب گلف, رایدر کاپ, وودبال
      de: >-
        Golfclub, Golfplatz, Golfer, Greenfee, Platzreife, Abschlag, Golfanlage, Golfturnier,
        Fairway, Golfschule, Startzeiten, Golfspieler
      fr: >-
        golf, golfeur, green-fee, parcours de golf
      es: >-
        golf, golfista, campo de golf, hoyos, hoyo, bajo par, hándicap
      pt: >-
        golfe, golfista, campo de golfe, tacadas, buracos, tacada
      ru: >-
        гольф, гольфист, гольф-клуб, лунок, лунка, паттер
      ar: >-
        الغولف, الجولف, غولف, جولف, تايغر وودز
      ja: >-
        ゴルフ, ゴルフ場, ゴルファー, バーディー, パター, カントリークラブ, ボギー, スイング
  team-sports:
    name: {en: Other team sports, zh: 其他球类运动, fa: ورزش‌های تیمی}
    keywords:
      en: >-
        volleyball, cricket, hockey, nfl, nhl, handball, lacrosse, netball, american football,
        quarterback, touchdown, super bowl, linebacker, wide receiver, running back, interception,
        patriots, steelers, cowboys, 49ers, wicket, wickets, batsman, bowler, odi, t20, ipl,
        test match, ashes, overs, afl, gaa, hurling, ice hockey, puck, goaltender, goalie,
        stanley cup, power play, bruins, maple leafs, defenseman, field hockey, ultimate frisbee,
        fivb, libero, roller derby, floorball, kabaddi
      zh: >-
        排球, 女排, 男排, 橄榄球, 冰球, 曲棍球, 手球, 板球, 沙滩排球, 郎平, 朱婷, 主攻, 副攻, 二传,
        拦网, 扣球, 自由人, 一传, 排联, 排协, 打者, 中职, 道奇, 大谷翔平, 打点, 牛棚, 外野, 四分卫,
        达阵, 超级碗, 美式足球, 中信兄弟, 统一狮, 榄球, 陈忠和, 滚地球, 二垒
      fa: >-
        والیبال, هندبال, هاکی, کریکت, کبدی, والیبالیست, لیگ ملت‌ها, والیبال ساحلی, والیبال نشسته,
        پاسور, لیبرو, اسپک, ست اول, ست دوم, ست سوم, سعید معروف, ولاسکو, هندبالیست, فوتبال آمریکایی,
        سافت‌بال, سپک‌تاکرا, بلندقامتان, سرعتی‌زن, گلبال, چوگان
      de: >-
        Handball, Volleyball, Eishockey, Hockey, American Football, Handballer, Beachvolleyball,
        DEL, HSG, Siebenmeter, Kreisläufer, Faustball, Unihockey, Volleyballer, Rückraum, Puck,
        DHB
      fr: >-
        handball, volley, volley-ball, hockey, top 14
      es: >-
        voleibol, balonmano, hockey, fútbol americano
      pt: >-
        vôlei, voleibol, handebol, andebol, hóquei, superliga, futebol americano
      ru: >-
        хоккей, волейбол, гандбол, кхл, нхл, шайба, хоккеист, волейболист
      ar: >-
        الكرة الطائرة, كرة اليد, الكريكيت, الهوكي
      ja: >-
        バレーボール, 本塁打, 安打, 阪神, ハンドボール, アイスホッケー, ソフトボール, アメフト
  target-sports:
    name: {en: Target sports, zh: 射击与台球, fa: تیراندازی و بیلیارد}
    keywords:
      en: >-
        archery, archer, archers, bowmen, recurve, compound bow, longbow, arrows, crossbow,
        shooting range, target shooting, air rifle, air pistol, skeet, trap shooting,
        sporting clays, clay pigeon, rifle club, gun club, issf, ipsc, smallbore, marksmanship,
        bullseye, darts, dartboard, pdc, snooker, billiards, pool table, 9-ball, 8-ball, bowling,
        tenpin, lawn bowls, bowls, petanque, bocce, croquet, paintball, airsoft, o'sullivan,
        crucible, disc golf, archery club, field archery, bowling alley, bowling center,
        bowling league, bowls club, pba, usbc, shooting sports, shooting club, pistol club,
        benchrest, idpa, uspsa, trapshooting, cue sports, billiard, century break, horseshoes
      zh: >-
        射击, 射箭, 台球, 斯诺克, 保龄球, 飞镖, 气步枪, 气手枪, 飞碟, 反曲弓, 复合弓, 弓箭, 靶场, 射击队, 丁俊晖, 奥沙利文, 单杆, 九球, 八球, 撞球,
        门球, 潘晓婷, 杜丽, 许海峰, 速射, 箭馆, 破百, 清台, 母球, 环数, 掷球
      fa: >-
        تیراندازی با کمان, تیروکمان, فدراسیون تیراندازی, بیلیارد, اسنوکر, بولینگ, دارت, تفنگ بادی,
        تپانچه, کماندار, کمانداران, ریکرو, کامپوند, اهداف پروازی, پینت‌بال, تیراندازان, پتانک,
        جواد فروغی, حسین وفایی, پاکت بیلیارد
      de: >-
        Schützenverein, Bogenschießen, Sportschützen, Luftgewehr, Luftpistole, Schießstand,
        Billard, Dart, Kegeln, Bowling, Snooker, Schützen, Schießsport, Bogensport, Boule,
        Kleinkaliber, Schützengilde
      fr: >-
        tir à l'arc, tir sportif, pétanque, billard, fléchettes, bowling, archers, boulodrome
      es: >-
        tiro con arco, tiro olímpico, billar, dardos, bolos, petanca, boliche, tiro al plato
      pt: >-
        tiro com arco, tiro esportivo, sinuca, bilhar, dardos, boliche, bocha
      ru: >-
        стрельба из лука, бильярд, снукер, дартс, боулинг, стендовая стрельба, пулевая стрельба,
        пейнтбол
      ar: >-
        الرماية, القوس والسهم, البلياردو, السنوكر, البولينغ, رماية
      ja: >-
        アーチェリー, 弓道, ビリヤード, ダーツ, ボウリング, クレー射撃, ライフル射撃, ゲートボール
  baseball:
    name: {en: Baseball, zh: 棒球, fa: بیسبال}
    keywords:
      en: >-
        baseball, mlb, softball, pitcher, inning, innings, home run, homer, rbi, shortstop,
        outfielder, bullpen, strikeouts, world series, little league, yankees, dodgers, red sox,
        mets, cubs, catcher, batting average, ballpark, minor league, pitching, first baseman,
        fastball, dugout, spring training
      zh: >-
        棒球, 垒球, 职棒, 投手, 全垒打, 本垒打, 安打, 三振, 大联盟, 捕手, 洋基, 打击率
      fa: >-
        بیسبال, سافتبال, بیس بال, سافت بال
      de: >-
        Baseball, Softball
      fr: >-
        baseball
      es: >-
        béisbol, jonrón, grandes ligas, lanzador, sóftbol
      pt: >-
        beisebol
      ru: >-
        бейсбол, софтбол
      ar: >-
        البيسبول
      ja: >-
        野球, プロ野球, 投手, 甲子園, ホームラン, 打者
  rugby:
    name: {en: Rugby, zh: 橄榄球, fa: راگبی}
    keywords:
      en: >-
        rugby, rugby union, rugby league, six nations, scrum, rfc, all blacks, fly-half, nrl,
        springboks, wallabies, lineout, scrum-half, flanker, twickenham, rugby sevens, super rugby,
        tries, ruck, premiership rugby
      zh: >-
        英式橄榄球, 七人制橄榄球, 全黑队, 六国赛, 联合式橄榄球
      fa: >-
        راگبی, راگبی هفت نفره, انجمن راگبی
      de: >-
        Rugby
      fr: >-
        rugby, xv de france, mêlée, rugbyman, stade toulousain
      es: >-
        rugby, los pumas, seis naciones
      pt: >-
        rúgbi, râguebi
      ru: >-
        регби, регбисты
      ar: >-
        الرجبي
      ja: >-
        ラグビー, 花園
