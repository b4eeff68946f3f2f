name: {en: Military, zh: 军事, fa: نظامی}
curlie: [Society]
keywords:
  en: >-
    military, army, navy, air force, troops, soldiers, defense, defence, armed forces, pentagon,
    nato, combat, warfare, war, weapons, missile, missiles, battalion, regiment, brigade,
    commander, marines, deployment, battlefield, artillery, infantry, naval, warship,
    fighter jet, airstrike, ministry of defence, national security, munitions, wartime, veterans,
    servicemen, tactical, fighter jets, defence ministry, defense ministry, the war, war in,
    of war, at war, gunmen, air strike, cease-fire, warplanes, convoy, car bomb, suicide bomber, roadside bomb,
    hostages
  zh: >-
    军事, 军队, 国防, 解放军, 部队, 海军, 空军, 陆军, 美军, 俄军, 军方, 作战, 武器, 导弹, 战机, 航母, 演习, 军演, 战争, 官兵, 士兵, 国防部, 军区,
    战区, 军力, 军人, 战斗, 战场, 军舰, 北约, 五角大楼, 军工, 军费, 兵力, 国军, 共军, 防务, 我军, 日军, 自卫队, 印军, 台军, 韩军, 司令部, 参谋,
    将军, 连长, 团长, 师长, 军备, 军用, 实战, 战术, 战略, 战役, 战时, 备战, 敌方, 敌人, 攻击, 打击, 进攻, 防御, 防空, 反潜, 拦截, 侦察, 预警,
    声呐, 电子战, 隐形, 弹头, 弹道, 巡航, 发射, 部署, 装备, 武装, 火力, 炮弹, 炸弹, 火箭弹, 核弹, 军机, 运输机, 直升机, 飞行员, 试飞, 首飞, 空域,
    领空, 战舰, 舰艇, 巡洋舰, 登陆舰, 海域, 巡逻, 装甲, 步兵, 炮兵, 陆战队, 基地, 后勤, 情报, 间谍, 威慑, 冷战, 台海, 南海, 钓鱼岛, 洛克希德,
    苏霍伊, 简氏, 军事基地, 武力, 军用飞机, 交战, 开火, 撤军, 撤退, 俘虏, 联军, 大军, 骑兵, 阵地, 防线, 击落, 突袭, 炸药, 手榴弹, 元帅, 指挥部,
    支队, 军长, 舰船, 共机, 共舰, 军购案, 防空识别区, 海峡中线, 后备军人, 教召, 义务役, 国造, 东部战区, 辽宁舰, 山东舰, 歼, 哈玛斯, 加萨,
    兵团, 军团, 师团, 纵队, 联队, 分队, 突击队, 野战军, 方面军, 全军, 三军, 守军, 援军, 英军, 军中, 军情, 军政,
    海防, 边防, 驻地, 驻扎, 驻守, 营区, 兵营, 将士, 将领, 统帅, 总参, 舰长, 营长, 排长, 上尉, 中尉, 少尉, 少校,
    中校, 大校, 女兵, 伞兵, 工兵, 航空兵, 宪兵, 兵种, 现役, 当兵, 从军, 参战, 出兵, 派兵, 裁军, 宣战, 动武, 停战,
    打仗, 战火, 战地, 战局, 战力, 战败, 攻打, 攻占, 围攻, 突围, 伏击, 阻击, 偷袭, 增援, 击毁, 击沉, 炸毁, 杀伤,
    被俘, 空战, 海战, 游击战, 炮火, 炮塔, 大炮, 榴弹, 迫击炮, 地雷, 弹匣, 枪管, 核武, 核试, 氢弹, 舰载, 敌机,
    米格, 超音速, 声纳, 新四军, 抗日, 侵华, 长征
  fa: >-
    نظامی, ارتش, سپاه, نیروهای مسلح, وزارت دفاع, فرمانده, رزمایش, موشک, موشکی, جنگ, تسلیحات,
    پدافند, نیروی هوایی, نیروی دریایی, نیروی زمینی, سرباز, نظامیان, پنتاگون, ناتو, جنگنده, پهپاد,
    رزمی, سردار, سرلشکر, سرتیپ, بازدارندگی, یگان, عملیات نظامی, توان دفاعی, امیر دریادار,
    وزیر دفاع, هوافضای سپاه, پایگاه نظامی
  de: >-
    Militär, Bundeswehr, Armee, Soldaten, Streitkräfte, Verteidigung, NATO, Truppen, militärisch,
    Luftwaffe, Krieg, Waffen, Rüstung, Heer, Verteidigungsminister, Panzer, Raketen, Gefecht,
    Kaserne, Verteidigungsministerium, Kampfjets, Drohnen, Kämpfer, Miliz, Terrormiliz,
    Waffenlieferungen, Stützpunkt, Frontlinie
  fr: >-
    militaire, armée, soldats, défense, troupes, otan, guerre, forces armées, missiles,
    régiment, armement
  es: >-
    militar, ejército, soldados, fuerzas armadas, tropas, otan, guerra, misiles, armada,
    armamento, militares
  pt: >-
    militar, exército, soldados, forças armadas, tropas, otan, guerra, mísseis, marinha,
    armamento, militares
  ru: >-
    военный, армия, войска, минобороны, солдаты, нато, вооруженные силы, оборона, война,
    ракеты, военные
  ar: >-
    الجيش, عسكري, القوات المسلحة, جنود, الدفاع, قوات, الناتو, صواريخ, الحرب, العسكرية
  ja: >-
    軍事, 自衛隊, 防衛, 米軍, 軍隊, 防衛省, 兵士, 部隊, ミサイル, 安全保障, 海軍
children:
  armed-forces:
    name: {en: Armed forces, zh: 军队, fa: نیروهای مسلح}
    keywords:
      en: >-
        army, navy, air force, marine corps, marines, coast guard, national guard, armed forces,
        special forces, royal navy, raf, usaf, usmc, regiment, battalion, brigade, squadron,
        platoon, infantry, airborne, cavalry, soldier, soldiers, sailors, airmen, sergeant,
        lieutenant, colonel, admiral, corporal, enlisted, enlist, conscription, cadets, cadet,
        rotc, west point, boot camp, basic training, active duty, reservists, barracks, garrison,
        air base, naval base, military exercise, drills, deployment, joint chiefs,
        chief of staff, commanding officer, uss, hms, fleet, paratroopers, navy seals,
        peacekeeping, readiness, service members
      zh: >-
        解放军, 部队, 官兵, 战士, 陆军, 海军, 空军, 火箭军, 武警, 海军陆战队, 特种部队, 集团军, 战区, 军区, 军委, 舰队, 编队, 连队, 某旅, 某部,
        某团, 司令, 司令员, 政委, 参谋长, 上将, 中将, 少将, 上校, 军官, 士官, 军衔, 新兵, 征兵, 入伍, 参军, 服役, 兵役, 军校, 军营, 练兵, 演练,
        演习, 军演, 实弹, 阅兵, 战备, 强军, 民兵, 预备役, 维和, 护航, 驻军, 国军, 汉光, 指挥官, 战斗力
      fa: >-
        ارتش, سپاه پاسداران, بسیج, نیروی زمینی, نیروی دریایی, نیروی هوایی, نزاجا, نداجا, نهاجا,
        پدافند هوایی, ستاد کل, فرمانده کل, لشکر, گردان, پادگان, سربازی, سربازان, خدمت سربازی,
        نظام وظیفه, مشمولان, معافیت, رزمایش, رژه, تکاور, تکاوران, یگان, دریادار, امیر سرتیپ,
        سرلشکر, افسری, درجه‌دار, ناوگروه, قرارگاه, مرزبانی, آمادگی رزمی, نیروی قدس, پایگاه هوایی
      de: >-
        Bundeswehr, Heer, Luftwaffe, Bataillon, Brigade, Regiment, Kompanie, Soldat, Offizier,
        Feldwebel, Oberst, Wehrdienst, Wehrpflicht, Rekruten, Kaserne, Manöver, Auslandseinsatz,
        Bundesheer, Fallschirmjäger, Kommandeur, Grundausbildung, Truppe
      fr: >-
        armée de terre, marine nationale, armée de l'air, régiment, bataillon, légion étrangère,
        officier, caserne, état-major, service militaire
      es: >-
        ejército de tierra, fuerza aérea, infantería, batallón, regimiento, coronel, cuartel,
        servicio militar, maniobras, brigada
      pt: >-
        força aérea, infantaria, batalhão, regimento, quartel, alistamento, serviço militar,
        fuzileiros, exército brasileiro
      ru: >-
        военнослужащие, вдв, вмф, батальон, полк, дивизия, призыв, учения, офицер, генштаб,
        военкомат, спецназ
      ar: >-
        القوات الجوية, القوات البحرية, كتيبة, لواء, التجنيد, مناورات, ضابط, رئيس الأركان, المشاة
      ja: >-
        陸上自衛隊, 海上自衛隊, 航空自衛隊, 駐屯地, 自衛官, 師団, 連隊, 演習, 海兵隊, 艦隊
  weapons:
    name: {en: Weapons, zh: 武器装备, fa: سلاح و تجهیزات نظامی}
    curlie: [Society, Recreation]
    keywords:
      en: >-
        weapons, weapon, missile, missiles, ballistic, hypersonic, cruise missile, icbm, warhead,
        nuclear weapons, air defense, fighter jet, bomber, stealth, f-35, f-16, f-22, su-35, tank,
        tanks, armored, armoured, howitzer, artillery, himars, submarine, destroyer, frigate,
        aircraft carrier, torpedo, radar, drone, drones, munitions, ammunition, ammo, firearms,
        firearm, gun, guns, rifle, rifles, pistol, handgun, shotgun, revolver, carbine,
        machine gun, sniper, grenade, caliber, calibre, 9mm, ak-47, ar-15, glock, holster,
        gunsmith, muzzle, lockheed, raytheon, northrop, bae systems, arms sales, ordnance,
        bayonet, body armor
      zh: >-
        武器, 导弹, 弹道导弹, 巡航导弹, 防空导弹, 高超音速, 核武器, 核弹头, 战斗机, 战机, 轰炸机, 预警机, 隐身, 歼-20, 歼20, F-35, F-16,
        坦克, 装甲车, 火炮, 榴弹炮, 火箭炮, 航母, 航空母舰, 驱逐舰, 护卫舰, 潜艇, 核潜艇, 舰载机, 鱼雷, 雷达, 无人机, 武装直升机, 步枪, 手枪, 机枪,
        狙击, 冲锋枪, 枪械, 弹药, 子弹, 射程, 反导, 反舰, 军售, 军火, 军工, 列装, 试射, 兵器, 飞弹, 战车, 军购, 相控阵, 制导, 排水量
      fa: >-
        سلاح, اسلحه, تسلیحات, موشک, بالستیک, موشک کروز, هایپرسونیک, کلاهک, سامانه پدافندی, جنگنده,
        بمب‌افکن, سوخو, اف-35, پهپاد, تانک, زرهی, نفربر, توپخانه, خمپاره, راکت‌انداز, ناو, ناوشکن,
        ناو هواپیمابر, زیردریایی, اژدر, رادار, رادارگریز, مهمات, تفنگ, کلت, مسلسل, تک‌تیرانداز,
        کالیبر, فشنگ, کلاشینکف, صنایع دفاعی, جنگ‌افزار, اس-300, بمب, نقطه‌زن, ضدزره
      de: >-
        Waffen, Rakete, Marschflugkörper, Panzer, Kampfpanzer, Kampfjet, Eurofighter, Artillerie,
        Munition, Gewehr, Pistole, Kaliber, U-Boot, Fregatte, Flugabwehr, Rheinmetall,
        Rüstungsindustrie, Atomwaffen, Schusswaffen, Sturmgewehr, Haubitze, Waffensystem
      fr: >-
        armes, missile, blindés, fusil, pistolet, munitions, calibre, sous-marin, frégate,
        porte-avions, avion de chasse, artillerie
      es: >-
        armas, misil, tanque, fusil, pistola, munición, calibre, submarino, fragata, portaaviones,
        artillería, blindados
      pt: >-
        armas, míssil, blindados, fuzil, pistola, munição, calibre, submarino, fragata,
        porta-aviões, artilharia
      ru: >-
        оружие, вооружение, танк, истребитель, ракетный, винтовка, пистолет, боеприпасы, калибр,
        пво, подлодка, бронетехника
      ar: >-
        أسلحة, صاروخ, دبابة, مقاتلة, بندقية, مسدس, ذخيرة, غواصة, باليستي, الدفاع الجوي, مدرعات
      ja: >-
        兵器, 戦闘機, 戦車, ミサイル, 潜水艦, 空母, 護衛艦, 小銃, 拳銃, 弾薬, 核兵器
  wars:
    name: {en: Wars and conflicts, zh: 战争与冲突, fa: جنگ‌ها و درگیری‌ها}
    curlie: [Society, Reference]
    keywords:
      en: >-
        war, wars, battle, battles, world war, wwii, ww2, wwi, ww1, civil war, vietnam war,
        korean war, gulf war, invasion, counteroffensive, siege, frontline, front line,
        airstrike, airstrikes, shelling, bombardment, bombing, ceasefire, truce, casualties,
        insurgents, insurgency, militants, militia, rebels, guerrilla, taliban, isis, hamas,
        hezbollah, war crimes, prisoners of war, allied, wehrmacht, luftwaffe, d-day, normandy,
        pearl harbor, stalingrad, gettysburg, confederate, waterloo, somme, trenches,
        military history, armistice, surrender, hostilities, armed conflict, donetsk, gaza,
        battlefield
      zh: >-
        战争, 二战, 一战, 世界大战, 抗战, 抗日战争, 抗美援朝, 朝鲜战争, 越战, 内战, 解放战争, 海湾战争, 伊拉克战争, 俄乌, 乌军, 以军, 日军, 德军,
        苏军, 盟军, 志愿军, 八路军, 红军, 空袭, 轰炸, 炮击, 袭击, 交火, 停火, 前线, 战线, 反攻, 入侵, 占领, 伤亡, 阵亡, 战俘, 投降, 武装冲突,
        武装分子, 叛军, 塔利班, 哈马斯, 真主党, 加沙, 战况, 战事, 会战, 歼灭, 敌军, 战史, 游击队, 诺曼底, 珍珠港, 激战
      fa: >-
        جنگ, نبرد, جنگ جهانی, دفاع مقدس, جنگ تحمیلی, رزمندگان, خرمشهر, والفجر, کربلای پنج, بعثی,
        حمله هوایی, بمباران, گلوله‌باران, آتش‌بس, درگیری‌ها, تلفات, تهاجم, محاصره, پیشروی,
        ضدحمله, خط مقدم, شبه‌نظامیان, شورشیان, داعش, طالبان, حماس, غزه, جنگ اوکراین, جنایت جنگی,
        اسرا, غیرنظامیان, تروریست‌ها, متفقین, جنگ داخلی, حمله موشکی, آزادسازی
      de: >-
        Krieg, Weltkrieg, Schlacht, Wehrmacht, Offensive, Invasion, Luftangriff, Luftangriffe,
        Waffenruhe, Waffenstillstand, Bürgerkrieg, Gefechte, Kriegsverbrechen, Kriegsgefangene,
        Alliierten, Ostfront, Angriffskrieg, Belagerung, Militärgeschichte, Beschuss, Rebellen,
        Kämpfe
      fr: >-
        guerre, bataille, guerre mondiale, offensive, bombardements, frappes, cessez-le-feu,
        invasion, combats, débarquement, rebelles
      es: >-
        guerra, batalla, guerra mundial, ofensiva, bombardeo, alto el fuego, invasión, combates,
        guerra civil, guerrilla
      pt: >-
        guerra, batalha, guerra mundial, ofensiva, bombardeio, cessar-fogo, invasão, combates,
        guerra civil, rebeldes
      ru: >-
        война, битва, сражение, фронт, наступление, обстрел, великая отечественная,
        боевые действия, перемирие, всу, вермахт
      ar: >-
        حرب, معركة, غارات, قصف, وقف إطلاق النار, اشتباكات, غزو, الحرب العالمية, هدنة, معارك
      ja: >-
        戦争, 太平洋戦争, 世界大戦, 空爆, 停戦, 侵攻, 戦闘, 紛争, 戦史, 空襲, 日本軍
  veterans:
    name: {en: Veterans, zh: 退役军人, fa: ایثارگران و کهنه‌سربازان}
    keywords:
      en: >-
        veterans, veteran, veterans affairs, american legion, vfw, royal british legion, amvets,
        rsl, ex-service, ex-servicemen, disabled veterans, wounded warrior, gi bill, va benefits,
        veterans day, memorial day, remembrance, remembrance day, anzac, war memorial,
        roll of honour, pow, purple heart, medal of honor, killed in action, comrades, shipmates,
        reunion, regimental association, honor guard, honor flight, gold star, military families,
        military spouse, honorably discharged, vietnam veterans, war graves, poppy appeal,
        cenotaph, served our country, legionnaires, veterans services, veterans benefits,
        veteran-owned, legion post, post commander, military service, service-connected,
        disability claims, tricare, dav, uso, help for heroes, ssafa, old comrades, armistice day,
        wreath laying, national cemetery, war veteran
      zh: >-
        退役军人, 退伍, 退伍军人, 老兵, 退役, 复员, 转业, 军转, 军转干部, 退役士兵, 优抚, 抚恤, 抚恤金, 双拥, 拥军, 军属, 烈属, 烈士, 英烈, 烈士陵园,
        纪念碑, 战友, 战友会, 老战士, 抗战老兵, 老红军, 伤残军人, 光荣之家, 优待证, 军休, 荣民, 退辅会, 荣军, 忠烈祠, 军嫂, 功勋, 缅怀, 遗骸
      fa: >-
        ایثارگران, ایثارگر, جانباز, جانبازان, آزادگان, بنیاد شهید, خانواده شهدا, شهدا, شهید,
        شهدای, گلزار شهدا, یادواره, شهدای گمنام, ایثار و شهادت, کهنه‌سرباز, پیشکسوتان دفاع مقدس,
        همرزم, همرزمان, راهیان نور, مدافع حرم, مادر شهید, فرزند شهید, تفحص, جانبازی,
        بازنشستگان نیروهای مسلح, مفقودالاثر
      de: >-
        Veteranen, Veteran, Reservisten, Reservistenverband, Kameradschaft, Kriegsgräber,
        Volksbund, Volkstrauertag, Gefallene, Kriegerdenkmal, Soldatenkameradschaft,
        Kriegerverein, Ehrenmal, Kriegsopfer, Veteranentag, Kameraden
      fr: >-
        anciens combattants, vétérans, monument aux morts, morts pour la france, porte-drapeau,
        devoir de mémoire, poilus
      es: >-
        veteranos, excombatientes, veteranos de guerra, caídos, reservistas, militares retirados
      pt: >-
        veteranos, ex-combatentes, antigos combatentes, pracinhas, reservistas,
        veteranos de guerra
      ru: >-
        ветераны, ветеран, фронтовик, день победы, бессмертный полк, совет ветеранов, однополчане,
        мемориал
      ar: >-
        المحاربين القدامى, قدامى المحاربين, المتقاعدين العسكريين, أسر الشهداء, جرحى الحرب,
        نصب تذكاري
      ja: >-
        退役軍人, 戦没者, 慰霊, 遺族会, 戦友会, 復員, 隊友会, 慰霊碑
