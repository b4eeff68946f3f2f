name: {en: Entertainment, zh: 娱乐, fa: سرگرمی}
curlie: [Arts, Recreation]
keywords:
  en: >-
    entertainment, hollywood, actor, actress, movie, film, celebrity, showbiz, singer, starring,
    premiere, tv show, episode, album, concert, comedy, drama, netflix, disney, box office,
    pop culture, fans, red carpet, oscar, emmy, grammy, soundtrack, sequel, co-star, stars,
    entertainer, blockbuster, sitcom, spoilers, fandom, fan club, nightlife, hbo, marvel, warner,
    award-winning, performer, magician, billboard, bollywood, superstar, band's,
    singer-songwriter, new album, soprano, indie, fanfiction, star's, co-stars, starred,
    the film, the movie, the show, the band, film's, show's, best actor, best actress,
    awards ceremony, nominations, nominated, chart, charts, number one, hit single, chart-topping
  zh: >-
    娱乐, 娱乐圈, 明星, 演员, 艺人, 影视, 电影, 电视剧, 歌手, 导演, 主演, 综艺, 演唱会, 粉丝, 偶像, 票房, 首映, 好莱坞, 演艺, 演艺圈, 颁奖,
    颁奖典礼, 红毯, 剧组, 出演, 饰演, 剧情, 专辑, 观众, 影迷, 歌迷, 经纪公司, 走红, 巨星, 港台, 韩星, 文娱, 娱乐新闻, 片场, 拍戏, 档期, 搭档, 晚会,
    亮相, 男主角, 女主角, 扮演, 主角, 角色, 演技, 剧照, 拍摄, 曝光, 经纪人, 艺能界, 男神, 女团, 男团, 戏迷, 剧迷, 新戏, 新剧, 小巨蛋, 红馆, 出道,
    复出, 视帝, 视后, 蔡依林, 张学友, 林俊杰, 赵丽颖, 王一博, 迪丽热巴, 定档, 本片, 此片, 片子, 片名, 此剧, 戏份,
    台词, 桥段, 花絮, 执导, 监制, 参演, 客串, 演戏, 开拍, 贺岁, 卖座, 当红, 爆红, 圈内, 小生, 花旦, 练习生, 评委,
    古装, 歌星, 歌声, 歌名, 情歌, 新曲, 首张, 献唱, 填词, 谱曲, 曲风, 配乐, 舞曲, 交响曲, 奏鸣曲, 独奏, 大提琴,
    郭富城, 黎明, 周润发, 张国荣, 李连杰, 甄子丹, 王力宏, 邓丽君, 巩俐, 李冰冰, 周迅, 刘亦菲, 孙俪, 高圆圆, 舒淇,
    汤唯, 杨颖, 邓超, 胡歌, 黄渤, 徐峥, 吴京, 葛优, 鹿晗, 易烊千玺, 姜文, 徐克, 贾樟柯, 何炅, 谢娜, 汪峰, 那英
  fa: >-
    سرگرمی, بازیگر, فیلم, سریال, سینما, خواننده, هنرمندان, تلویزیون, موسیقی, کنسرت, کارگردان,
    هالیوود, سلبریتی, بازیگران, کمدی, درام, اکران, آلبوم, تیزر, جشنواره, اسکار, نتفلیکس,
    سوپراستار, فرش قرمز, نمایش خانگی, تهیه‌کننده, تفریح, پشت صحنه, نقش‌آفرینی, بالیوود,
    تماشاگران, تیتراژ, فیلیمو, نماوا, پرطرفدار, فیلمسازان, تهیه‌کنندگی, ایفای نقش, فیلم سینمایی,
    جشنواره فیلم, فیلم فجر, سیمرغ, پردیس, انیمیشن‌ها, هیات داوران, بخش مسابقه, جایزه, جوایز,
    ونیز, برلیناله, گلدن گلوب, فرهادی, مخاطب, مخاطبان, مجری
  de: >-
    unterhaltung, schauspieler, schauspielerin, film, kino, serie, sänger, sängerin, promi,
    stars, hollywood, fernsehen, konzert, komödie, show, premiere, hauptrolle, netflix, staffel,
    album, fans, entertainment, moderatorin, popkultur, zauberer, Regisseurin, Sender, ORF, ARD,
    ZDF, Musikerin, Songs, Popstar, Rapper, Song Contest, Viennale, Zuschauer, Gitarrist, Philharmoniker
  fr: >-
    divertissement, acteur, actrice, film, cinéma, chanteur, chanteuse, vedette, célébrité, hollywood,
    comédie, concert, showbiz, télévision, casting
  es: >-
    entretenimiento, actor, actriz, película, cine, cantante, famosos, espectáculos, hollywood, comedia,
    estreno, farándula, concierto, televisión, protagonista
  pt: >-
    entretenimento, ator, atriz, filme, cinema, cantor, cantora, famosos, hollywood, comédia, estreia,
    celebridades, elenco, novela, televisão
  ru: >-
    развлечения, актер, актриса, фильм, кино, певец, певица, сериал, шоу, голливуд, звезды, премьера,
    концерт, шоу-бизнес, комедия
  ar: >-
    ترفيه, ممثل, ممثلة, فيلم, مسلسل, الفنانة, نجوم, سينما, مطرب, هوليوود, كوميديا, حفل غنائي, مشاهير,
    دراما, النجمة
  ja: >-
    エンタメ, 芸能, 俳優, 女優, 映画, ドラマ, 歌手, タレント, アイドル, 主演, 出演,
    ハリウッド, ファン, 声優, バラエティ
children:
  movies:
    name: {en: Movies, zh: 电影, fa: سینما}
    keywords:
      en: >-
        movie, film, movies, films, cinema, filmmaker, filmmaking, box office, screenplay,
        screenwriter, directed by, starring, actor, actress, hollywood, oscar, oscars,
        academy awards, film festival, cannes, sundance, berlinale, golden globe, bafta, sequel,
        prequel, remake, blockbuster, documentary, short film, feature film, cinematography,
        cinematographer, showtimes, imdb, rotten tomatoes, blu-ray, dvd, imax, filmography,
        thriller, horror film, sci-fi, rom-com, noir, silent film, indie film, film review,
        movie review, film critic, stunt, visual effects, paramount, warner bros,
        universal pictures, lionsgate, marvel, star wars, james bond, spielberg, scorsese,
        tarantino, hitchcock, kubrick, nolan, bollywood, criterion, movie theater,
        theatrical release, opening weekend, film production, post-production, cinematic,
        best picture, supporting actor, biopic, filming, moviegoers, auteur, pg-13, grossed
      zh: >-
        电影, 影片, 导演, 票房, 上映, 首映, 影院, 电影院, 院线, 主演, 编剧, 剧本, 制片人,
        制片, 电影节, 奥斯卡, 戛纳, 金像奖, 金马奖, 金鸡奖, 百花奖, 金球奖, 影帝, 影后, 好莱坞,
        大片, 贺岁片, 纪录片, 喜剧片, 动作片, 恐怖片, 科幻片, 文艺片, 国产片, 短片, 预告片,
        影评, 影迷, 银幕, 公映, 档期, 春节档, 排片, 开机, 杀青, 片场, 片中, 该片, 新片,
        续集, 翻拍, 特效, 镜头, 剪辑, 配角, 影业, 影坛, 电影人, 观影, 张艺谋, 冯小刚, 陈凯歌,
        李安, 周星驰, 成龙, 王家卫, 华谊, 漫威, 影展, 戏院, 国片, 院线片, 最佳影片
      fa: >-
        فیلم, سینما, سینمایی, کارگردان, اکران, فیلمنامه, بازیگر, جشنواره فجر, سیمرغ بلورین, گیشه,
        فیلمساز, تهیه‌کننده, فیلمبرداری, فیلم کوتاه, اسکار, جشنواره کن, هالیوود, سینمای ایران,
        خانه سینما, سازمان سینمایی, فارابی, پروانه ساخت, پروانه نمایش, نقد فیلم, سکانس, دوبله,
        زیرنویس, تریلر, فیلم‌های, سینماگران, سینماها, کارگردانی, نقش اول, جلوه‌های ویژه,
        اصغر فرهادی, کیارستمی, حاتمی‌کیا, مهرجویی, کیمیایی, پردیس سینمایی, باکس آفیس, ژانر,
        فیلمسازی, هنر و تجربه, مستندساز, فیلمبردار, سینماحقیقت, بازیگری
      de: >-
        film, kino, regisseur, regie, drehbuch, kinofilm, filmfestival, spielfilm, dokumentarfilm,
        kinostart, hauptdarsteller, filmkritik, berlinale, oscar, trailer, dreharbeiten, kurzfilm,
        kinoprogramm, filmemacher, darsteller, leinwand, verfilmung, filmproduktion, horrorfilm, filme
      fr: >-
        film, cinéma, réalisateur, long métrage, court métrage, bande-annonce, tournage, scénario, cinéaste,
        césar, festival de cannes, films, box-office
      es: >-
        película, cine, cineasta, largometraje, cortometraje, tráiler, rodaje, guion, taquilla, cartelera,
        películas, premios goya, cinematográfica
      pt: >-
        filme, cinema, cineasta, longa-metragem, curta-metragem, trailer, bilheteria, roteiro, filmes,
        documentário, elenco, filmagens, cinematográfico
      ru: >-
        фильм, кино, режиссер, кинотеатр, сценарий, трейлер, кинофестиваль, съемки, кинопрокат, оскар,
        боевик, фильмы, кинематограф
      ar: >-
        فيلم, السينما, أفلام, المخرج, سينمائي, شباك التذاكر, سيناريو, الأوسكار, مهرجان السينما, وثائقي,
        دور العرض, السينمائي
      ja: >-
        映画, 上映, 映画館, 劇場版, 予告編, 映画祭, 脚本, 興行収入, 邦画, 洋画, アカデミー賞,
        シネマ, 試写会
  television:
    name: {en: Television, zh: 电视节目, fa: تلویزیون و سریال}
    keywords:
      en: >-
        tv series, tv show, television, episode, episodes, sitcom, season finale,
        season premiere, showrunner, netflix, hbo, hulu, emmy, emmys, reality show, reality tv,
        soap opera, talk show, game show, miniseries, spin-off, primetime, aired, airs, airing,
        viewers, tv guide, tv listings, episode guide, recap, spoilers, binge, cliffhanger,
        cast members, contestants, guest star, late-night, drama series, docuseries, k-drama,
        telenovela, itv, nbc, cbs, showtime, amc, prime video, paramount plus, doctor who,
        star trek, game of thrones, eastenders, coronation street, emmerdale, simpsons, seinfeld,
        buffy, big brother, love island, bachelorette, american idol, snl, storyline, finale,
        streaming service, presenter, pilot episode, syndication, x-files
      zh: >-
        电视剧, 剧集, 连续剧, 综艺, 综艺节目, 真人秀, 收视率, 收视, 播出, 热播, 开播, 首播, 卫视, 湖南卫视, 央视, 春晚, 主持人, 节目, 选秀, 超女,
        超级女声, 快乐大本营, 脱口秀, 韩剧, 美剧, 日剧, 英剧, 港剧, 台剧, 国产剧, 古装剧, 偶像剧, 情景喜剧, 网剧, 短剧, 剧情, 大结局, 分集, 该剧,
        剧中, 剧组, 饰演, 追剧, 荧屏, 黄金档, 爱奇艺, 优酷, 腾讯视频, 芒果, 网飞, 艾美奖, 白玉兰奖, 飞天奖, 嘉宾, 录制, 第一季, 电视台, 影集,
        八点档, 金钟奖, 陆剧, 戏剧节目, 无线电视
      fa: >-
        سریال, تلویزیون, تلویزیونی, مجموعه تلویزیونی, صداوسیما, رسانه ملی, شبکه سه, شبکه یک,
        شبکه دو, شبکه نسیم, آی‌فیلم, قسمت آخر, فصل دوم, نمایش خانگی, فیلیمو, نماوا, نتفلیکس,
        آنتن, روی آنتن, تله‌فیلم, سیمافیلم, سریال‌های, بینندگان, پربیننده, خندوانه, دورهمی,
        عصر جدید, ماه عسل, مسابقه تلویزیونی, رئالیتی شو, تاک شو, سریال ترکی, سریال کره‌ای,
        اپیزود, مینی‌سریال, تصویربرداری, جدول پخش, بازپخش, سیما, تلوبیون, برنامه‌سازی
      de: >-
        serie, staffel, folge, fernsehen, fernsehserie, episode, sendung, tv-programm, tatort,
        einschaltquote, rtl, prosieben, netflix, castingshow, sitcom, talkshow, moderator, serien,
        dschungelcamp, ausstrahlung, mediathek, sendetermine, gzsz, fernsehfilm, episodenguide
      fr: >-
        série télé, épisode, télévision, émission, téléréalité, feuilleton, téléspectateurs, programme tv,
        tf1, animateur, téléfilm, séries, épisodes
      es: >-
        serie de televisión, episodio, telenovela, reality, televisión, telecinco, presentador, capítulos,
        concursantes, teleserie, televisa, episodios
      pt: >-
        novela, episódio, televisão, reality, bbb, seriado, apresentador, tv globo, telespectadores,
        minissérie, episódios, sbt
      ru: >-
        сериал, серия, телешоу, телеканал, телепрограмма, эпизод, телеведущий, реалити-шоу, телесериал,
        сериалы, телепередача, тнт
      ar: >-
        مسلسل, الحلقة, مسلسلات, تلفزيون, برنامج تلفزيوني, دراما رمضان, حلقات, نتفليكس, تلفزيوني, الدراما,
        الحلقة الأخيرة, مقدم البرنامج
      ja: >-
        ドラマ, テレビ, 番組, 視聴率, 放送, バラエティ, 最終回, 大河ドラマ, 朝ドラ, 番組表,
        連ドラ, 見逃し配信
  music:
    name: {en: Music, zh: 音乐, fa: موسیقی}
    keywords:
      en: >-
        music, album, band, song, songs, singer, guitar, musician, concert, lyrics, songwriter,
        vocals, drummer, guitarist, bassist, vocalist, discography, tour dates, gig, gigs,
        record label, vinyl, ep, lp, remix, dj, jazz, blues, hip hop, rap, rapper, punk,
        heavy metal, indie rock, rock band, pop music, country music, folk music, reggae, techno,
        electronic music, classical music, orchestra, symphony, choir, composer, conductor,
        piano, pianist, violin, cello, saxophone, trumpet, drums, bass guitar, synthesizer,
        acoustic, chords, melody, sheet music, tablature, recording studio, mastering, grammy,
        billboard, bandcamp, soundcloud, playlist, tracklist, debut album, music video,
        music festival, live music, setlist, frontman, beatles, quartet, concerto, sonata,
        philharmonic, chamber music, ensemble, recital, bach, mozart, beethoven, bluegrass,
        k-pop, fender, gibson, musicians, albums, recordings, choral, singing, tunes
      zh: >-
        音乐, 歌曲, 专辑, 歌手, 乐队, 演唱会, 单曲, 唱片, 歌词, 作曲, 作词, 编曲, 演唱,
        新歌, 乐坛, 歌坛, 歌迷, 音乐人, 音乐节, 音乐会, 巡演, 摇滚, 民谣, 爵士, 说唱, 嘻哈,
        流行音乐, 古典音乐, 交响乐, 乐团, 合唱, 合唱团, 指挥家, 钢琴, 小提琴, 吉他, 贝斯, 鼓手,
        主唱, 古筝, 二胡, 琵琶, 乐器, 民乐, 声乐, 旋律, 和弦, 乐谱, 简谱, 曲谱, 伴奏, 演奏,
        协奏曲, 作曲家, 录音棚, 唱片公司, 翻唱, 主题曲, 主打歌, 唱功, 格莱美, 金曲奖, 周杰伦,
        王菲, 陈奕迅, 五月天, 贝多芬, 莫扎特, 曲目, 电音, 乐迷, 饶舌, 开唱
      fa: >-
        موسیقی, آهنگ, خواننده, آلبوم, کنسرت, ترانه, آهنگساز, نوازنده, ارکستر, تک‌آهنگ, موزیک,
        ریمیکس, ملودی, آواز, تصنیف, موسیقی سنتی, پاپ, رپ, راک, سمفونیک, پیانو, گیتار, ویولن,
        سه‌تار, سنتور, کمانچه, تنبک, دف, نوازندگی, آهنگسازی, خوانندگی, ترانه‌سرا, تنظیم‌کننده,
        آکورد, شجریان, ناظری, چاوشی, موزیک ویدیو, متن آهنگ, گروه کر, رهبر ارکستر, خانه موسیقی,
        موسیقی نواحی, قطعات موسیقی, سازهای, نوازندگان, موسیقایی, تکنوازی, سلفژ
      de: >-
        musik, band, album, konzert, song, lieder, sänger, gitarre, musiker, orchester, chor, schlagzeug,
        klavier, komponist, musikverein, musikschule, tournee, jazz, schlager, songtext, dirigent,
        blasmusik, gesang, tonstudio, sängerin, konzerte, musikalisch
      fr: >-
        musique, album, chanson, chanteur, concert, guitare, musicien, orchestre, chorale, compositeur,
        rappeur, jazz, piano, chansons
      es: >-
        música, álbum, canción, cantante, concierto, guitarra, músico, orquesta, compositor, discografía,
        canciones, reguetón, acordes
      pt: >-
        música, álbum, canção, cantor, banda, violão, músico, orquestra, compositor, samba, sertanejo,
        músicas, cifras, turnê
      ru: >-
        музыка, альбом, песня, певец, концерт, гитара, музыкант, оркестр, композитор, рок-группа, аккорды,
        песни, джаз, клип
      ar: >-
        موسيقى, أغنية, ألبوم, مطرب, أغاني, حفل غنائي, ملحن, أوركسترا, الغناء, كليب, عازف, الموسيقية, ألحان
      ja: >-
        音楽, アルバム, ライブ, バンド, 歌詞, 楽曲, シングル, ギター, ピアノ, コンサート, 作曲,
        演奏, ボーカル, 吹奏楽
  celebrities:
    name: {en: Celebrities, zh: 明星八卦, fa: چهره‌ها و سلبریتی‌ها}
    curlie: [Arts, News, Society]
    keywords:
      en: >-
        celebrity, celebrities, celeb, celebs, gossip, paparazzi, red carpet, tabloid, tmz,
        a-list, kardashian, jenner, taylor swift, beyonce, rihanna, kanye, bieber, britney,
        angelina jolie, brad pitt, jennifer lopez, jennifer aniston, selena gomez, dicaprio,
        clooney, meghan markle, prince harry, kate middleton, prince william, royal family,
        duchess, supermodel, socialite, reality star, pop star, starlet, heartthrob, superstar,
        influencer, youtuber, net worth, rumored, rumours, romance rumors, ex-husband, ex-wife,
        boyfriend, girlfriend, fiancé, baby bump, feud, flaunts, stuns, gushed, met gala,
        showbiz, fansite, fan site, actress, hollywood star, famous, autograph, insider told,
        love life, tell-all, beau
      zh: >-
        明星, 八卦, 绯闻, 艺人, 女星, 男星, 娱乐圈, 恋情, 婚变, 出轨, 隐婚, 爆料, 狗仔, 偷拍, 网红, 偶像, 粉丝, 热搜, 红毯, 写真, 近照, 素颜,
        前夫, 前妻, 豪门, 天王, 天后, 影星, 港星, 韩星, 巨星, 小鲜肉, 女神, 名媛, 秀恩爱, 官宣, 代言, 片酬, 走光, 探班, 范冰冰, 章子怡, 刘德华,
        杨幂, 赵薇, 谢霆锋, 张柏芝, 林志玲, 李宇春, 梁朝伟, 刘嘉玲, 黄晓明, 肖战, 王室, 演艺圈, 星二代, 追星, 名模
      fa: >-
        سلبریتی, سلبریتی‌ها, چهره‌ها, بیوگرافی, بازیگر زن, بازیگر معروف, بازیگر مشهور, حواشی,
        جنجالی, سوپراستار, اینفلوئنسر, بلاگر, عکس جدید, استایل, فرش قرمز, شایعه, ازدواج بازیگر,
        طلاق بازیگر, جشن تولد, زندگی شخصی, افراد مشهور, ستاره هالیوود, خانواده سلطنتی, گلزار,
        مهناز افشار, الناز شاکردوست, بهرام رادان, نوید محمدزاده, بهاره رهنما, کارداشیان,
        آنجلینا جولی, تیلور سوئیفت, پاپاراتزی, سلفی, استوری, خواننده معروف, چهره مشهور
      de: >-
        promi, promis, stars, klatsch, royals, prominente, paparazzi, roter teppich, liebes-aus,
        influencerin, it-girl, herzogin, königshaus, heidi klum, helene fischer, hollywoodstar, babybauch,
        ehe-aus, gerüchte, ex-freundin, vip, topmodel, prinz harry, liebesleben
      fr: >-
        célébrités, potins, paparazzi, tapis rouge, vedette, famille royale, influenceuse, starlette,
        rumeur, ex-compagne, jet-set, vie privée des stars
      es: >-
        famosos, celebridades, farándula, chismes, paparazzi, alfombra roja, prensa rosa, realeza,
        influencer, famosa, exnovio, cotilleos
      pt: >-
        famosos, celebridades, fofoca, paparazzi, tapete vermelho, influenciadora, famosa, ex-marido,
        família real, fofocas, affair, ex-bbb
      ru: >-
        знаменитости, звезды, шоу-бизнес, сплетни, папарацци, светская хроника, личная жизнь, блогерша,
        пугачева, киркоров, красная дорожка, селебрити
      ar: >-
        مشاهير, النجمة, الفنانة, إطلالة, نجوم, السجادة الحمراء, شائعات, أخبار الفنانين, طليقها, فاشينيستا,
        المشاهير, العائلة المالكة
      ja: >-
        芸能人, 熱愛, ゴシップ, セレブ, タレント, 不倫, 破局, 芸能界, 有名人, 結婚発表, アイドル,
        スキャンダル
  animation:
    name: {en: Animation & Anime, zh: 动画与动漫, fa: انیمیشن و انیمه}
    curlie: [Arts, Kids_and_Teens]
    keywords:
      en: >-
        anime, animation, animated, cartoon, cartoons, animator, pixar, dreamworks, studio ghibli, miyazaki,
        disney, cartoon network, nickelodeon, looney tunes, stop motion, claymation, cgi, voice actor,
        voice cast, dubbed, subbed, crunchyroll, funimation, otaku, cosplay, manga, ova, shonen, shoujo,
        isekai, mecha, seiyuu, naruto, one piece, dragon ball, pokemon, sailor moon, gundam, evangelion,
        attack on titan, demon slayer, jujutsu kaisen, spongebob, mickey mouse, simpsons, south park,
        futurama, toy story, shrek, scooby-doo, hanna-barbera, aardman, toei, storyboard,
        character animation, 2d animation, 3d animation, animated series, animated film, annecy, fansub,
        myanimelist, toon, waifu, fanart, keyframe, animators, inuyasha
      zh: >-
        动画, 动漫, 动画片, 卡通, 番剧, 新番, 二次元, 声优, 配音, 动画电影, 剧场版, 国漫,
        日漫, 宫崎骏, 吉卜力, 新海诚, 迪士尼, 皮克斯, 梦工厂, 火影忍者, 海贼王, 龙珠, 柯南,
        哆啦a梦, 高达, 宝可梦, 鬼灭之刃, 进击的巨人, 喜羊羊, 熊出没, 哪吒, 奥特曼, 米老鼠,
        蜡笔小新, 手办, 漫展, 同人, 角色扮演, cosplay, 御宅, 萌系, 追番, 字幕组, 原画,
        分镜, 定格动画, 三维动画, 动画制作, 动画师, 动漫产业, 动漫节, 轻小说, 异世界, 动画化,
        哔哩哔哩, 航海王, 钢弹, 公仔, 动画公司, 美影厂
      fa: >-
        انیمیشن, انیمه, کارتون, پویانمایی, انیماتور, کارتونی, دیزنی, پیکسار, دریم‌ورکس, جیبلی, میازاکی,
        مانگا, اوتاکو, کاسپلی, ناروتو, وان پیس, دراگون بال, باب اسفنجی, تام و جری, میکی موس, شکرستان,
        شبکه پویا, مرکز صبا, استاپ موشن, صداپیشه, صداپیشگان, دوبلور, دوبله فارسی, استوری‌بورد, انیمیشن‌سازی,
        انیمیشن سینمایی, انیمیشن کوتاه, شخصیت کارتونی, انیمیشن‌های, انیمه‌ها, متحرک‌سازی, پاندای کونگ‌فوکار,
        شرک
      de: >-
        anime, zeichentrick, animationsfilm, trickfilm, zeichentrickserie, cartoon, animation, pixar,
        disney, manga, cosplay, synchronsprecher, ghibli, zeichentrickfilm, animationsserie,
        animationsstudio, stop-motion, otaku, animes, trickfilme
      fr: >-
        dessin animé, anime, film d'animation, dessins animés, série animée, cosplay, doublage, ghibli,
        pixar, vostfr, japanimation, animé
      es: >-
        anime, dibujos animados, animación, serie animada, caricaturas, cosplay, doblaje, ghibli, pixar,
        otaku, película animada, animes
      pt: >-
        anime, desenho animado, animação, animes, dublagem, cosplay, ghibli, pixar, otaku, série animada,
        desenhos animados, dublado
      ru: >-
        аниме, мультфильм, мультсериал, анимация, мультики, союзмультфильм, косплей, озвучка,
        мультипликация, дисней, мультфильмы, миядзаки
      ar: >-
        أنمي, كرتون, رسوم متحركة, الأنمي, ديزني, مدبلج, ناروتو, ون بيس, سبيستون, أوتاكو, الرسوم المتحركة,
        انيميشن
      ja: >-
        アニメ, 声優, アニメーション, 劇場版, ジブリ, コスプレ, 作画, ガンダム, アニメ化,
        キャラクター, テレビアニメ, アニソン
  humor:
    name: {en: Humor, zh: 幽默搞笑, fa: طنز}
    keywords:
      en: >-
        jokes, joke, funny, humor, humour, comedy, comedian, stand-up, satire, satirical, parody,
        spoof, meme, memes, hilarious, puns, pun, one-liners, prank, pranks, punchline, laugh,
        laughs, laughter, improv, sketch comedy, comedy club, comedians, humorous, witty, gag,
        gags, knock knock, dad jokes, limericks, funny pictures, funny videos, bloopers, sarcasm,
        sarcastic, absurd, wacky, goofy, slapstick, monty python, the onion, humorist,
        walks into a bar, blonde jokes, pickup lines, riddles, open mic, amusing, giggle,
        chuckle, lampoon
      zh: >-
        笑话, 搞笑, 幽默, 段子, 爆笑, 冷笑话, 恶搞, 相声, 小品, 脱口秀, 喜剧, 笑星, 趣图, 表情包, 糗事, 吐槽, 调侃, 诙谐, 滑稽, 逗乐, 好笑,
        捧腹, 笑料, 笑点, 包袱, 无厘头, 整蛊, 恶作剧, 沙雕, 神回复, 内涵段子, 开心一刻, 脑筋急转弯, 顺口溜, 打油诗, 歇后语, 郭德纲, 德云社, 赵本山,
        开心麻花, 单口喜剧, 鬼畜, 雷人, 奇葩, 趣事, 笑死, 迷因, 梗图, 谐音梗, 搞怪, 栋笃笑, 笑话大全
      fa: >-
        طنز, جوک, خنده‌دار, لطیفه, شوخی, کمدی, کمدین, استندآپ, طنزپرداز, طنزنویس, فکاهی, هجو,
        بامزه, سوتی, دوربین مخفی, میم, ترول, طنزآمیز, شوخ‌طبعی, گل‌آقا, ملانصرالدین, عبید زاکانی,
        شعر طنز, داستان طنز, کلیپ طنز, سرکاری, قهقهه, نقیضه, کاریکلماتور, خنده‌بازار, لطیفه‌های,
        جوک‌های
      de: >-
        witze, witz, humor, lustig, satire, comedy, kabarett, komiker, lustige, sprüche, parodie, scherz,
        lachen, comedian, flachwitze, kabarettist, witzig, streich, memes, postillon, scherzfragen, kalauer,
        humorvoll
      fr: >-
        humour, blagues, blague, drôle, humoriste, satire, parodie, sketch, rire, canular, marrant, stand-up
      es: >-
        humor, chistes, chiste, gracioso, comediante, sátira, parodia, bromas, memes, risa, monólogos,
        humorista
      pt: >-
        humor, piadas, piada, engraçado, comediante, sátira, paródia, pegadinha, memes, risada, humorista,
        zoeira
      ru: >-
        юмор, анекдоты, приколы, шутки, смешные, сатира, пародия, мемы, стендап, квн, анекдот, розыгрыш
      ar: >-
        نكت, نكتة, مضحك, فكاهة, ساخر, كوميدي, مقالب, ضحك, طرائف, سخرية, ميمز, مضحكة
      ja: >-
        お笑い, 芸人, 漫才, コント, ジョーク, 爆笑, パロディ, ダジャレ, 落語, ユーモア, 大喜利,
        おもしろ
