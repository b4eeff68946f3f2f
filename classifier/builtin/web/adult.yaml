name: {en: Adult, zh: 成人内容, fa: بزرگسالان}
curlie: [Adult]
keywords:
  en: >-
    porn, xxx, sex, erotic, nude, naked, nsfw, adults only, adult content, adult entertainment,
    sexually explicit, erotica, fetish, bdsm, kinky, horny, sexy, nudity, orgasm, boobs, tits, pussy,
    blowjob, escort, striptease, stripper, strip club, swingers, adult dating, hookup, sensual, naughty,
    lust, seductive, topless, x-rated, bondage, masturbation, threesome, adult site, sex toys, playboy,
    slut, busty
  zh: >-
    色情, 情色, 性爱, 做爱, 裸体, 裸照, 无码, 成人网站, 成人内容, 十八禁, 限制级, 淫荡, 淫乱, 巨乳, 美乳, 性交, 口交, 自慰, 性高潮, 情欲, 性欲,
    一夜情, 约炮, 艳照, 艳舞, 脱衣舞, 恋足, 情趣, 春宫, 黄色网站, 床戏, 全裸, 露点, 换妻, 性奴, 人妻, 熟女, 成人论坛, 咸湿
  fa: >-
    سکس, سکسی, پورن, شهوانی, شهوت, برهنه, لخت, اروتیک, مستهجن, محتوای بزرگسالان, حشری, ارگاسم,
    خودارضایی, فتیش, سکس چت, داستان سکسی, عکس سکسی, کیر, کون, ممه, جنده, ساک زدن, استریپتیز, برهنگی,
    شهوتی, ارباب و برده, سکس گروهی, سکس ایرانی, پستان, لز
  de: >-
    erotik, sex, porno, nackt, erotische, geil, fetisch, bdsm, titten, ficken, muschi, orgasmus,
    swinger, swingerclub, sexkontakte, seitensprung, striptease, nacktbilder, sexy, versaut, tabulos,
    sexgeschichten, domina, erotikportal
  fr: >-
    sexe, porno, érotique, nue, coquine, libertin, fétichisme, seins nus, orgasme, salope, baise,
    échangiste, plan cul, striptease, érotisme
  es: >-
    sexo, porno, erótico, desnuda, desnudas, tetas, follar, fetiche, orgasmo, cachonda, erótica,
    contenido adulto, striptease, relatos eróticos, morbo
  pt: >-
    sexo, pornô, erótico, nua, peladas, gostosa, safada, fetiche, orgasmo, buceta, putaria,
    conteúdo adulto, contos eróticos, striptease, tesão
  ru: >-
    секс, порно, эротика, голые, эротический, интим, фетиш, бдсм, оргазм, сиськи, стриптиз, свингеры,
    обнаженная, минет, трах
  ar: >-
    سكس, إباحي, إباحية, عارية, نيك, شهوة, للكبار فقط, بزاز, طيز, قصص سكس, تعري, شرموطة, محتوى جنسي,
    إثارة جنسية, بورن
  ja: >-
    アダルト, エロ, セックス, ヌード, 18禁, 無修正, 巨乳, 官能, フェチ, オナニー, 人妻,
    熟女, エッチ, 痴女, 成人向け
children:
  pornography:
    name: {en: Pornography, zh: 色情, fa: پورنوگرافی}
    keywords:
      en: >-
        porn, porno, pornography, pornstar, pornstars, xxx, porn videos, free porn, sex videos, porn tube,
        hardcore porn, softcore, milf, anal, blowjob, handjob, cumshot, creampie, gangbang, threesome, orgy,
        deepthroat, bukkake, squirting, big tits, big ass, big cock, pussy, cock, tits, boobs, fuck,
        fucking, fucked, cum, slut, busty, bbw, amateur porn, lesbian porn, gay porn, shemale, hentai, jav,
        uncensored, nudes, nude photos, camgirl, camgirls, live sex, sex cams, sex chat, webcam girls,
        onlyfans, pornhub, xvideos, xhamster, xnxx, redtube, youporn, brazzers, chaturbate, adult videos,
        adult film, sex tape, sex stories, erotic stories, femdom, cuckold, masturbating, doggystyle,
        centerfold
      zh: >-
        色情片, 成人片, 成人视频, 成人电影, 成人影片, 黄片, 毛片, a片, 三级片, av女优, 女优,
        无码, 有码, 番号, 日本av, 国产自拍, 色情视频, 色情图片, 色情小说, 成人小说, 情色文学,
        黄色小说, 色图, 裸聊, 成人直播, 成人动漫, 成人漫画, 里番, 巨乳, 爆乳, 人妻, 熟女, 口交,
        肛交, 内射, 中出, 颜射, 潮吹, 群交, 乳交, 肉棒, 小穴, 抽插, 淫水, 淫叫, 骚货, 荡妇,
        做爱, 性爱视频, 人体艺术, 麻豆传媒, 一本道, 东京热, 草榴, 福利姬, 打手枪
      fa: >-
        پورن, پورنو, پورنوگرافی, فیلم سکسی, فیلم سوپر, فیلم پورن, کلیپ سکسی, ویدیو سکسی, عکس سکسی, عکس لخت,
        داستان سکسی, سکس ایرانی, سکس خارجی, سکس گروهی, سکس مقعدی, پورن استار, پورن هاب, هنتای, میلف, آنال,
        کیر, کون, ممه, کوس, گاییدن, ساک زدن, جق, حشری, لزبین, سکس چت, سکس تصویری, وبکم سکسی, شهوانی,
        اونلی فنز, هرزه‌نگاری
      de: >-
        porno, pornos, pornofilme, sexvideos, pornostar, sexfilme, gratis porno, amateurporno, ficken,
        blasen, titten, fotze, muschi, analsex, gruppensex, milf, sexcam, livesex, camgirls, sexbilder,
        pornobilder, abspritzen, hentai, pornodarstellerin
      fr: >-
        porno, vidéos porno, film x, pornographie, actrice porno, fellation, sodomie, gros seins, partouze,
        éjaculation, sexcam, hentai, salope
      es: >-
        porno, videos porno, pornografía, actriz porno, mamada, sexo anal, tetonas, follando, corridas,
        orgía, hentai, xxx, culonas
      pt: >-
        pornô, vídeos pornô, pornografia, atriz pornô, boquete, sexo anal, buceta, fodendo, gozada, suruba,
        hentai, xvideos, peituda
      ru: >-
        порно, порнография, порновидео, порнозвезда, минет, анал, трахает, сиськи, групповуха, хентай,
        порнуха, секс видео, вебкам
      ar: >-
        سكس, أفلام سكس, أفلام إباحية, نيك, بورن, سكس عربي, مقاطع سكس, صور سكس, ممثلة إباحية, مواقع إباحية,
        هنتاي, زب
      ja: >-
        av女優, アダルト動画, エロ動画, 無修正, 中出し, フェラ, 巨乳, ポルノ, エロ画像, エロ漫画,
        潮吹き, アダルトビデオ, 顔射
  escorts:
    name: {en: Escorts, zh: 成人陪侍, fa: خدمات جنسی}
    keywords:
      en: >-
        escort, escorts, escort agency, escort service, escort girls, independent escort, call girl,
        call girls, incall, outcall, gfe, girlfriend experience, pse, courtesan, high class escort,
        elite escorts, vip escorts, male escort, gigolo, escort directory, escort reviews, erotic massage,
        sensual massage, tantric massage, nuru, body rub, happy ending, massage parlor, massage parlour,
        brothel, bordello, prostitute, prostitutes, hooker, sex worker, dominatrix, mistress, discreet,
        companionship, dinner date, overnight booking, gentlemen's club, strip club, strippers, lap dance,
        sugar daddy, adult services, adult classifieds, red light district, busty, duo booking, phone sex
      zh: >-
        应召, 应召女郎, 应召站, 伴游, 商务伴游, 高端外围, 外围女, 楼凤, 一楼一凤, 特殊服务,
        全套服务, 性服务, 色情按摩, 情色按摩, 情欲按摩, 桑拿会所, 桑拿论坛, 莞式, 大保健, 包夜,
        坐台, 陪睡, 陪酒, 招嫖, 嫖娼, 嫖客, 妓女, 妓院, 红灯区, 站街, 性工作者, 包养, 男公关,
        牛郎店, 寻欢, 找小姐, 外送茶, 喝茶吃鱼, 定点茶, 茶讯, 外约, 半套, 酒店小姐, 舒压按摩,
        风俗店, 骨场
      fa: >-
        اسکورت سرویس, دختر اسکورت, خدمات اسکورت, خدمات جنسی, روسپی, روسپیگری, فاحشه, فاحشه‌خانه, تن‌فروشی,
        کارگر جنسی, جنده, شماره خاله, صیغه ساعتی, صیغه‌یابی, ماساژ سکسی, ماساژ اروتیک, ماساژ جنسی,
        سکس حضوری, سکس پولی, سکس تلفنی, برنامه حضوری, شوگر ددی, شوگر مامی, میسترس, کلاب استریپ, ژیگولو
      de: >-
        escort, escortservice, begleitservice, begleitagentur, callgirl, bordell, laufhaus, huren,
        erotikmassage, tantramassage, fkk-club, saunaclub, hobbyhuren, domina, modellwohnung, prostituierte,
        escortagentur, escort-damen, nutten, callboy, stundenhotel
      fr: >-
        escorte, escort girl, escortes, call-girl, massage érotique, prostituée, maison close,
        massage naturiste, dominatrice, gigolo, agence d'escorte, putes
      es: >-
        escorts, putas, prostitutas, scorts, masaje erótico, burdel, damas de compañía, prepagos,
        sexoservidoras, gigoló, acompañantes de lujo
      pt: >-
        acompanhantes, garotas de programa, garota de programa, massagem erótica, prostitutas, bordel,
        acompanhante de luxo, massagem tântrica, garoto de programa, putas, casa de massagem, privê
      ru: >-
        эскорт, проститутки, индивидуалки, интим услуги, эротический массаж, путаны, шлюхи, бордель,
        девушки по вызову, эскортницы, интим-досуг, содержанки
      ar: >-
        مرافقات, إسكورت, دعارة, عاهرات, بنات ليل, مساج جنسي, خدمات جنسية, بيت دعارة, مومس, فتيات مرافقة,
        شراميط, بائعات الهوى
      ja: >-
        風俗, デリヘル, ソープランド, 風俗嬢, ファッションヘルス, 性感マッサージ, ホテヘル, ピンサロ,
        メンズエステ, キャバクラ, 本指名, 風俗店
  sex-products:
    name: {en: Sex Products, zh: 成人用品, fa: محصولات جنسی}
    curlie: [Adult, Shopping]
    keywords:
      en: >-
        sex toys, sex toy, adult toys, vibrator, vibrators, dildo, dildos, sex shop, adult store,
        adult shop, butt plug, anal toys, anal beads, cock ring, masturbator, masturbators, fleshlight,
        stroker, sex doll, sex dolls, love doll, strap-on, rabbit vibrator, bullet vibrator, wand massager,
        g-spot, clitoral, prostate massager, penis pump, penis enlargement, male enhancement, lube,
        personal lubricant, condoms, condom, durex, bondage gear, restraints, nipple clamps, flogger,
        ball gag, chastity, fetish wear, crotchless, sexy lingerie, erotic lingerie, aphrodisiac,
        pheromones, delay spray, kegel balls, body-safe, discreet packaging, discreet shipping, lovehoney,
        lelo, satisfyer, we-vibe, womanizer, tenga, sexual wellness, pleasure products, couples toys,
        sex machine
      zh: >-
        成人用品, 情趣用品, 性用品, 性玩具, 情趣玩具, 情趣内衣, 情趣, 震动棒, 振动棒, 按摩棒,
        跳蛋, 飞机杯, 自慰器, 自慰棒, 假阳具, 仿真阳具, 名器, 倒模, 充气娃娃, 实体娃娃, 硅胶娃娃,
        避孕套, 安全套, 润滑液, 人体润滑, 延时喷剂, 锁精环, 肛塞, 后庭, 拉珠, 前列腺按摩, 缩阴球,
        乳夹, 口塞, 催情, 春药, 壮阳, 助勃, 性保健品, 两性用品, 杜蕾斯, 杰士邦, 冈本, 保密发货,
        隐私包装, 开裆, 保险套, 情趣精品, g点
      fa: >-
        اسباب‌بازی جنسی, لوازم جنسی, محصولات جنسی, محصولات زناشویی, لوازم زناشویی, سکس شاپ, سکس توی,
        ویبراتور, دیلدو, آلت مصنوعی, واژن مصنوعی, عروسک جنسی, کاندوم, کاندوم خاردار, ژل روان‌کننده,
        لوبریکانت, اسپری تاخیری, قرص تاخیری, ژل تحریک, حجم‌دهنده آلت, لارجر باکس, افزایش میل جنسی, بات پلاگ,
        لباس خواب فانتزی, لباس سکسی, ارسال محرمانه, کدکس, دورکس
      de: >-
        sexspielzeug, sextoys, vibrator, dildo, sexshop, erotikshop, gleitgel, kondome, analplug, penisring,
        masturbator, liebeskugeln, sexpuppe, reizwäsche, erotikartikel, penispumpe, lovetoys, vibratoren,
        diskreter versand, fesseln, auflegevibrator, potenzmittel
      fr: >-
        sextoy, sextoys, vibromasseur, godemichet, sex-shop, lubrifiant intime, préservatifs, plug anal,
        masturbateur, loveshop, lingerie sexy, gode
      es: >-
        juguetes sexuales, vibrador, consolador, sex shop, lubricante íntimo, preservativos,
        juguetes eróticos, plug anal, masturbador, tienda erótica, succionador, condones
      pt: >-
        sex shop, vibrador, brinquedos eróticos, lubrificante íntimo, preservativos, plug anal, masturbador,
        produtos eróticos, camisinha, vibradores, pênis realístico, lingerie sensual
      ru: >-
        секс-шоп, вибратор, фаллоимитатор, секс-игрушки, лубрикант, презервативы, анальная пробка,
        мастурбатор, интим-магазин, страпон, интим-товары, секс-кукла
      ar: >-
        ألعاب جنسية, هزاز, قضيب صناعي, واقي ذكري, مزلق, دمية جنسية, منتجات جنسية, بخاخ تأخير, منشطات جنسية,
        تكبير القضيب, أدوات جنسية, لانجري
      ja: >-
        アダルトグッズ, 大人のおもちゃ, バイブ, オナホール, ディルド, ラブドール, コンドーム, 電マ,
        ラブグッズ, ピンクローター, オナホ, セクシーランジェリー
