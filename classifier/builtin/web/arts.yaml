name: {en: Arts, zh: 艺术, fa: هنر}
curlie: [Arts]
keywords:
  en: >-
    art, artist, artists, arts, artwork, exhibition, museum, artistic, painting, sculpture,
    art gallery, contemporary art, curator, fine art, theatre, dance, photography, biennale,
    installation art, arts council, art center, arts centre, residency, commissions, aesthetic,
    exhibitions, exhibit, masterpiece, avant-garde, abstract art, portrait, canvas, drawing,
    illustration, ceramics, performance art, arts festival, curated, retrospective, art school,
    visual arts, public art, artworks, creativity, gallery, galleries, exhibited, group show,
    portfolio, commissioned, prints, oils, engraving, illustrations, ceramic, nudes, surreal,
    gothic, painters, large format, interior design, performer, performers, performing, stage,
    productions, juggler, clown, puppets, storyteller, dancing, box office, artist's, his work,
    her work, my work, works by, recent work, selected works, the artist, oil on, on canvas,
    on paper, dance company
  zh: >-
    艺术, 艺术家, 美术, 展览, 作品, 创作, 美术馆, 博物馆, 画家, 绘画, 书画, 雕塑, 文艺, 当代艺术, 艺术品, 画廊, 策展, 展出, 艺术节, 艺术展, 审美,
    美学, 文联, 美院, 艺术馆, 双年展, 书法, 摄影, 戏剧, 舞蹈, 艺术创作, 展厅, 个展, 文化艺术, 民间艺术, 工艺美术, 艺术界, 流派, 意境, 艺文, 展演,
    文创, 艺廊, 特展, 视觉艺术, 参展, 名家, 拍卖, 收藏家, 画像, 雕像, 塑像, 铜像, 浮雕, 石刻, 彩绘, 色调, 技法,
    笔法, 笔触, 神韵, 光影, 泼墨, 丹青, 毛笔, 字画, 画集, 画笔, 画师, 画幅, 巨幅, 长卷, 扇面, 墨迹, 篆书, 碑刻,
    木刻, 油彩, 自画像, 雕刻家, 美展, 大展, 鉴赏, 美感, 博物院, 故宫, 黄宾虹, 颜真卿, 米芾, 石涛, 罗丹, 剧种,
    戏台, 戏班, 唱段, 老生, 花脸, 评剧, 评弹, 杂剧, 汇演, 独舞, 群舞, 领舞, 舞步, 昆剧, 取景, 摄于
  fa: >-
    هنر, هنری, هنرمند, هنرمندان, گالری, نگارخانه, موزه, آثار هنری, نقاشی, تجسمی, تئاتر, عکاسی,
    مجسمه, خوشنویسی, فرهنگستان هنر, حوزه هنری, خانه هنرمندان, فرهنگ و هنر, هنر معاصر, دوسالانه,
    جشنواره, فرهنگسرا, زیبایی‌شناسی, هنرهای زیبا, هنرجو, کیوریتور, فرهنگ و ارشاد, هنرهای سنتی,
    صنایع دستی, معاون هنری, اثر هنری, خلاقیت, هنرکده, هنرهای, پیشکسوت, فرهنگی هنری, ارشاد
  de: >-
    kunst, künstler, künstlerin, ausstellung, museum, kunstwerk, malerei, skulptur, atelier,
    kunstverein, vernissage, kunsthalle, künstlerisch, zeitgenössische, kurator, werke,
    kunstmuseum, theater, fotografie, biennale, kunstschule, ausstellungen, kunstpreis,
    kulturzentrum, kunstakademie, Kunstwerke, Kuratorin, Sammlung, Festspiele, Burgtheater,
    Staatsoper, Kabarett, Installation, Retrospektive, Documenta, Albertina, inszeniert, Premiere, Choreograf,
    Sopran, Dramaturg
  fr: >-
    artiste, exposition, musée, œuvres, artistique, art contemporain, peinture, sculpture, vernissage,
    beaux-arts, galerie d'art, biennale, artistes, plasticien, création artistique
  es: >-
    arte, artista, exposición, museo, artístico, arte contemporáneo, pintura, escultura, bellas artes,
    galería de arte, bienal, artistas, obra de arte, artística, curador
  pt: >-
    arte, artista, exposição, museu, artístico, arte contemporânea, pintura, escultura, belas artes,
    galeria de arte, bienal, artistas, obra de arte, curadoria, artes
  ru: >-
    искусство, художник, выставка, музей, художественный, живопись, скульптура, творчество,
    современное искусство, биеннале, экспозиция, куратор, произведения, искусства, вернисаж
  ar: >-
    فن, الفنون, فنان, معرض فني, متحف, لوحات, التشكيلي, الفن المعاصر, أعمال فنية, إبداع, بينالي,
    الفنون الجميلة, نحت, غاليري, الفنية
  ja: >-
    芸術, アート, 美術, 美術館, 展覧会, 作品, アーティスト, 個展, ギャラリー, 現代美術, 展示,
    芸術祭, 絵画, 彫刻, 創作
children:
  visual-arts:
    name: {en: Visual Arts, zh: 美术, fa: هنرهای تجسمی}
    keywords:
      en: >-
        painting, paintings, painter, sculpture, sculptor, sculptures, watercolor, watercolour,
        oil painting, oil on canvas, acrylic, canvas, drawing, drawings, sketch, sketchbook,
        charcoal, pastel, gouache, printmaking, etching, lithograph, woodcut, linocut,
        screenprint, giclee, art prints, original art, fine art, artwork, artworks,
        artist statement, art gallery, solo exhibition, group exhibition, mixed media, collage,
        figurative, still life, portraiture, plein air, landscapes, mural, murals, street art,
        graffiti, illustration, illustrator, digital art, concept art, calligraphy, ceramics,
        pottery, stained glass, mosaic, contemporary art, art fair, art basel, biennale, curator,
        easel, brushstrokes, palette, pigment, life drawing, art classes, open studio,
        visual artist, juried, limited edition, tate, moma, saatchi, banksy, deviantart, artist
      zh: >-
        绘画, 画家, 油画, 国画, 中国画, 水墨, 水彩, 素描, 速写, 版画, 雕塑, 雕塑家, 书法, 书法家, 书画, 篆刻, 山水画, 花鸟画, 人物画, 工笔, 写意,
        写生, 笔墨, 宣纸, 画作, 画展, 画廊, 画院, 画室, 画册, 画坛, 美术, 美术馆, 美协, 书协, 美术家, 中央美院, 插画, 壁画, 涂鸦, 丙烯, 颜料,
        画布, 构图, 临摹, 楷书, 行书, 草书, 隶书, 陶艺, 木雕, 石雕, 装置艺术, 当代艺术, 写实, 肖像, 静物, 个展, 联展, 策展人, 艺博会, 齐白石,
        张大千, 徐悲鸿, 吴冠中, 手绘, 年画, 漆画
      fa: >-
        نقاشی, نقاش, تجسمی, هنرهای تجسمی, مجسمه, مجسمه‌سازی, مجسمه‌ساز, خوشنویسی, خوشنویس,
        نستعلیق, نگارگری, مینیاتور, تذهیب, نقاشیخط, آبرنگ, رنگ روغن, اکریلیک, سیاه‌قلم,
        طراحی چهره, تابلو, تابلوهای, گالری, نگارخانه, نمایشگاه نقاشی, نمایشگاه انفرادی,
        نمایشگاه گروهی, تصویرگری, تصویرسازی, چاپ دستی, کاریکاتور, کاریکاتوریست, سفالگری,
        نقاشی دیواری, گرافیتی, انتزاعی, فیگوراتیو, پرتره, موزه هنرهای معاصر, حراج تهران, فرشچیان,
        تناولی, قلم‌مو, مداد رنگی, کلاژ, چیدمان هنری, نقاشان
      de: >-
        malerei, gemälde, maler, malerin, skulptur, bildhauer, aquarell, zeichnung, acryl, leinwand,
        ölgemälde, druckgrafik, radierung, atelier, kunstdruck, einzelausstellung, bildende kunst,
        illustration, skulpturen, zeichnungen, abstrakte, malkurs, collage, kalligraphie, vernissage,
        plastiken
      fr: >-
        peinture, peintre, sculpture, sculpteur, aquarelle, dessin, toile, gravure, huile sur toile,
        arts plastiques, tableaux, acrylique, illustrateur
      es: >-
        pintura, pintor, escultura, escultor, acuarela, dibujo, óleo, lienzo, grabado, artes plásticas,
        ilustración, acrílico, artes visuales
      pt: >-
        pintura, pintor, escultura, escultor, aquarela, desenho, óleo sobre tela, gravura, artes plásticas,
        ilustração, artes visuais, artista plástico, grafite
      ru: >-
        живопись, картина, художник, скульптура, акварель, рисунок, холст, скульптор, гравюра, натюрморт,
        пейзаж, картины, иллюстратор
      ar: >-
        الرسم, لوحة, رسام, النحت, الفن التشكيلي, ألوان مائية, الخط العربي, لوحات, نحات, فنان تشكيلي,
        لوحات زيتية, جدارية
      ja: >-
        絵画, 油絵, 水彩, 彫刻, 画家, 版画, 日本画, イラスト, デッサン, 書道, 陶芸, 画廊, 個展
  photography:
    name: {en: Photography, zh: 摄影, fa: عکاسی}
    curlie: [Arts, Business]
    keywords:
      en: >-
        photography, photographer, photographers, photographic, photograph, photographs, camera,
        lens, lenses, dslr, mirrorless, nikon, canon eos, fujifilm, leica, olympus, pentax,
        hasselblad, kodak, aperture, shutter, shutter speed, focal length, depth of field, bokeh,
        telephoto, wide-angle, macro photography, tripod, autofocus, full-frame, viewfinder,
        lightroom, darkroom, 35mm, medium format, film photography, black and white, monochrome,
        portrait photography, wedding photographer, wedding photography, landscape photography,
        street photography, photojournalism, photojournalist, photoshoot, photo shoot, headshots,
        portraits, portrait session, newborn photography, boudoir, studio lighting, strobe,
        retouching, stock photos, stock photography, camera club, photo contest, photobook,
        magnum photos, ansel adams, long exposure, white balance, exif, polaroid, pinhole,
        commercial photography, cameras
      zh: >-
        摄影, 摄影师, 摄影家, 相机, 镜头, 单反, 微单, 数码相机, 光圈, 快门, 焦距, 景深, 感光度, 白平衡, 对焦, 长焦, 广角, 微距, 定焦, 变焦,
        全画幅, 三脚架, 闪光灯, 滤镜, 佳能, 尼康, 徕卡, 富士, 哈苏, 柯达, 胶片, 胶卷, 暗房, 拍摄, 构图, 用光, 人像, 风光摄影, 纪实摄影, 街拍,
        航拍, 婚纱摄影, 婚纱照, 写真, 影楼, 摄影棚, 修图, 摄影展, 摄影作品, 摄影大赛, 摄影协会, 影友, 外拍, 样片, 逆光, 黑白照片, 图库, 跟拍, 婚摄,
        底片, 单眼相机
      fa: >-
        عکاسی, عکاس, عکاسان, دوربین, دوربین عکاسی, لنز, دیافراگم, شاتر, نوردهی, فاصله کانونی, عمق میدان,
        فوکوس, کانن, نیکون, سه‌پایه, بدون آینه, فول فریم, واید, ماکرو, پرتره, آتلیه, آتلیه عکاسی,
        عکاسی عروسی, عکاسی صنعتی, عکاسی خبری, عکاسی مستند, نمایشگاه عکس, جشنواره عکس, مسابقه عکس, نورپردازی,
        روتوش, لایت‌روم, ادیت عکس, ژست, کادربندی, ترکیب‌بندی, سیاه و سفید, نگاتیو, تاریکخانه, فتوژورنالیسم,
        عکاسخانه, سوژه
      de: >-
        fotografie, fotograf, fotografin, kamera, objektiv, fotostudio, fotoshooting, hochzeitsfotograf,
        blende, belichtung, brennweite, spiegelreflex, stativ, porträtfotografie, landschaftsfotografie,
        bildbearbeitung, fotoclub, fotografieren, fotokurs, schwarzweiß, verschlusszeit, passbilder,
        fotowettbewerb, hochzeitsfotografie, shooting
      fr: >-
        photographie, photographe, appareil photo, reflex, argentique, séance photo, focale, trépied,
        photographique, club photo, reportage photo, photographes
      es: >-
        fotografía, fotógrafo, fotógrafa, cámara réflex, sesión de fotos, diafragma, obturador, trípode,
        fotográfico, retratos, fotoperiodismo, fotográfica
      pt: >-
        fotografia, fotógrafo, fotógrafa, câmera, ensaio fotográfico, lente, obturador, tripé, fotográfico,
        retratos, fotojornalismo, fotográfica
      ru: >-
        фотограф, фотография, фотосессия, фотоаппарат, объектив, фотостудия, выдержка, диафрагма,
        фотосъемка, штатив, фотовыставка, ретушь
      ar: >-
        التصوير الفوتوغرافي, مصور, كاميرا, عدسة, فوتوغرافي, جلسة تصوير, فتحة العدسة, نيكون, كانون, المصورين,
        بورتريه, فوتوغرافية
      ja: >-
        写真家, 撮影, カメラ, レンズ, 一眼レフ, ミラーレス, フォトグラファー, 写真展, シャッター,
        絞り, フォトスタジオ, カメラマン
  design:
    name: {en: Design, zh: 设计, fa: طراحی و گرافیک}
    curlie: [Arts, Business]
    keywords:
      en: >-
        graphic design, graphic designer, designer, designers, typography, typeface, typefaces,
        fonts, font, logo design, logos, visual identity, brand identity, design studio,
        design agency, art direction, art director, creative director, industrial design,
        product design, packaging design, editorial design, print design, posters, lettering,
        letterpress, serif, sans-serif, kerning, vector, illustrator, indesign, figma, behance,
        dribbble, mockup, mockups, wireframe, ux, ui design, user experience, interaction design,
        usability, design thinking, design system, motion graphics, motion design, infographics,
        iconography, color palette, pantone, cmyk, moodboard, bauhaus, eames, aiga, red dot,
        design award, design week, type foundry, stationery, brochures, business cards,
        minimalist, prototyping, clipart
      zh: >-
        设计, 设计师, 平面设计, 视觉设计, 工业设计, 产品设计, 包装设计, 标志设计, 品牌设计, 海报, 字体, 字体设计, 排版, 版式, 配色, 矢量, 矢量图, 图标,
        插画, 创意, 创意设计, 视觉传达, 交互设计, 用户体验, 界面设计, 原型, 设计公司, 设计工作室, 设计作品, 作品集, 设计大赛, 设计奖, 红点奖, 设计周,
        设计理念, 画册设计, 名片, 形象设计, vi设计, ui设计, 站酷, 花瓣网, 样机, 包豪斯, 极简, 文创, 书籍装帧, 美工, 动效, 视觉识别, 字型, 商标设计,
        艺术设计
      fa: >-
        گرافیک, طراحی گرافیک, گرافیست, طراح, دیزاین, طراحی لوگو, لوگو, لوگوتایپ, تایپوگرافی, فونت, پوستر,
        هویت بصری, طراحی صنعتی, طراحی محصول, طراحی بسته‌بندی, صفحه‌آرایی, وکتور, لایه باز, موکاپ,
        ایلوستریتور, کورل, ایندیزاین, فیگما, رابط کاربری, تجربه کاربری, موشن گرافیک, اینفوگرافیک,
        کارت ویزیت, بروشور, کاتالوگ, پالت رنگ, آیکون, ارتباط تصویری, طراحان, مینیمال, گرافیکی, ممیز گرافیک,
        ست اداری, طراحی جلد
      de: >-
        grafikdesign, design, designer, gestaltung, typografie, logodesign, corporate design,
        kommunikationsdesign, produktdesign, industriedesign, designbüro, schriftart, grafiker,
        mediengestaltung, plakat, layout, verpackungsdesign, designagentur, designpreis, printdesign,
        visitenkarten, grafikerin, erscheinungsbild, designerin
      fr: >-
        graphisme, graphiste, design graphique, typographie, identité visuelle, designer, charte graphique,
        création de logo, direction artistique, affiches, mise en page, design produit
      es: >-
        diseño gráfico, diseñador, tipografía, logotipo, identidad visual, diseño industrial, diseñadora,
        maquetación, imagen corporativa, carteles, vectores, estudio de diseño
      pt: >-
        design gráfico, designer, tipografia, logotipo, identidade visual, design de produto, diagramação,
        logomarca, direção de arte, cartazes, vetores, estúdio de design
      ru: >-
        дизайн, дизайнер, графический дизайн, логотип, шрифт, типографика, фирменный стиль, айдентика,
        промышленный дизайн, макет, плакат, векторный
      ar: >-
        تصميم جرافيك, مصمم, شعارات, هوية بصرية, خطوط, جرافيك, تصميم شعار, التصميم الصناعي, تصاميم, فيكتور,
        موشن جرافيك, بوستر
      ja: >-
        デザイン, デザイナー, グラフィック, ロゴ, フォント, タイポグラフィ, ポスター,
        プロダクトデザイン, 配色, 書体, デザイン事務所, パッケージデザイン
  architecture:
    name: {en: Architecture, zh: 建筑设计, fa: معماری}
    curlie: [Arts, Business]
    keywords:
      en: >-
        architecture, architect, architects, architectural, architecture firm, facade, façade,
        urban design, urbanism, urban planning, masterplan, landscape architecture,
        landscape architect, interior architecture, built environment, aia, riba, pritzker,
        archdaily, dezeen, skyscraper, pavilion, atrium, courtyard, cantilever, floor plan,
        elevations, modernist, brutalist, brutalism, art deco, gothic revival, neoclassical,
        vernacular, le corbusier, frank lloyd wright, zaha hadid, gehry, mies, gaudi, koolhaas,
        historic preservation, listed building, adaptive reuse, mixed-use, passive house,
        sustainable design, leed, bim, revit, archicad, renderings, schematic design,
        residential design, design-build, building design, cladding, glazing, daylight, spatial,
        public space, townscape, colonnade, dome, dwelling, house plans
      zh: >-
        建筑设计, 建筑师, 建筑学, 建筑, 建筑事务所, 设计院, 建筑风格, 建筑艺术, 立面, 外立面, 平面图, 剖面, 效果图, 体量, 中庭, 庭院, 幕墙, 城市设计,
        城市规划, 规划设计, 景观设计, 园林, 古建筑, 历史建筑, 地标, 摩天大楼, 公共建筑, 住宅设计, 绿色建筑, 现代主义, 哥特式, 巴洛克, 斗拱, 四合院, 民居,
        木结构, 清水混凝土, 普利兹克, 贝聿铭, 梁思成, 王澍, 安藤忠雄, 扎哈, 柯布西耶, 方案设计, 城市更新, 采光, 建筑面积, 建筑群, 建筑史, 都市设计,
        建筑物, 地景
      fa: >-
        معماری, معمار, معماران, طراحی معماری, دفتر معماری, معماری ایرانی, معماری اسلامی,
        معماری معاصر, معماری داخلی, معماری منظر, شهرسازی, طراحی شهری, نما, طراحی نما, پلان,
        طراحی ویلا, بناهای, بنای تاریخی, مرمت, بافت تاریخی, گنبد, طاق, بادگیر, حیاط مرکزی, مقرنس,
        کاشی‌کاری, آجرکاری, کانسپت, رندر, اسکیس, ماکت, رویت, معماری پایدار, آسمان‌خراش,
        زاها حدید, لوکوربوزیه, جایزه معمار, مهندسین مشاور, کالبدی, فضای شهری
      de: >-
        architektur, architekt, architekten, architekturbüro, architektin, städtebau, fassade, entwurf,
        grundriss, baukultur, denkmalpflege, landschaftsarchitektur, innenarchitektur, stadtplanung,
        bauwerk, wohnungsbau, architektonisch, baukunst, leistungsphasen, architektenkammer, baukörper,
        bauhaus, neubau, denkmalschutz
      fr: >-
        architecture, architecte, architectes, urbanisme, façade, architectural, maîtrise d'œuvre,
        agence d'architecture, réhabilitation, paysagiste, édifice, architecturale
      es: >-
        arquitectura, arquitecto, arquitectos, urbanismo, fachada, arquitectónico, estudio de arquitectura,
        paisajismo, edificio, arquitecta, diseño urbano, arquitectónica
      pt: >-
        arquitetura, arquiteto, arquitetos, urbanismo, fachada, arquitetônico, escritório de arquitetura,
        paisagismo, niemeyer, arquiteta, edifício, arquitectura
      ru: >-
        архитектура, архитектор, архитектурный, градостроительство, фасад, архитектурное бюро, зодчество,
        урбанистика, генплан, архитекторы, проектирование зданий, конструктивизм
      ar: >-
        العمارة, معماري, الهندسة المعمارية, تصميم معماري, واجهات, التخطيط العمراني, العمارة الإسلامية,
        المعمارية, مهندس معماري, زها حديد, ناطحة سحاب, طراز
      ja: >-
        建築, 建築家, 設計事務所, 建築設計, 一級建築士, 都市計画, ファサード, 建築物, 意匠,
        ランドスケープ, 隈研吾, 安藤忠雄
  performing-arts:
    name: {en: Performing Arts, zh: 表演艺术, fa: هنرهای نمایشی}
    curlie: [Arts, Recreation]
    keywords:
      en: >-
        theatre, theater, ballet, dance, opera, broadway, west end, musical, musicals, playwright,
        choreographer, choreography, dancer, dancers, performing arts, theatre company, playhouse,
        auditions, audition, rehearsal, rehearsals, stage production, theatrical, drama school,
        acting classes, shakespeare, repertory, repertoire, matinee, curtain, backstage, stagecraft,
        set design, costume design, artistic director, ensemble, troupe, monologue, tony award, olivier,
        fringe festival, off-broadway, playbill, pantomime, cabaret, burlesque, circus, acrobatics,
        juggling, puppetry, puppet, mime, magician, storytelling, improv, contemporary dance, tap dance,
        ballroom, tango, salsa, flamenco, belly dance, swing dance, folk dance, square dance, dance studio,
        dance classes, dance school, nutcracker, swan lake, pointe, soprano, tenor, baritone, libretto,
        verdi, puccini, operetta, community theatre, season tickets, onstage, performances, recital,
        amateur dramatic
      zh: >-
        戏剧, 话剧, 舞蹈, 芭蕾, 歌剧, 音乐剧, 舞剧, 戏曲, 京剧, 昆曲, 越剧, 豫剧, 粤剧,
        黄梅戏, 川剧, 秦腔, 曲艺, 杂技, 魔术, 马戏, 木偶, 皮影, 剧院, 剧场, 大剧院, 剧团,
        舞团, 歌舞团, 舞台, 舞台剧, 演出, 表演, 剧目, 排练, 首演, 巡演, 公演, 展演, 编舞,
        编导, 舞者, 舞蹈家, 剧作家, 舞美, 唱腔, 名角, 票友, 梨园, 梅兰芳, 梅花奖, 人艺,
        百老汇, 莎士比亚, 天鹅湖, 现代舞, 民族舞, 古典舞, 街舞, 拉丁舞, 国标舞, 小剧场, 戏剧节,
        儿童剧, 表演艺术, 谢幕, 女高音, 男高音, 歌仔戏, 布袋戏, 云门, 两厅院
      fa: >-
        تئاتر, نمایش, نمایشنامه, هنرهای نمایشی, تئاتر شهر, تماشاخانه, تالار وحدت, روی صحنه,
        اجرای نمایش, نمایشنامه‌نویس, نمایشنامه‌خوانی, کارگردان تئاتر, بازیگر تئاتر,
        جشنواره تئاتر, تئاتر خیابانی, نمایش عروسکی, عروسکی, تعزیه, نقالی, سیاه‌بازی, پرفورمنس,
        پانتومیم, رقص, باله, اپرا, رقصنده, طراح صحنه, گروه نمایش, ایرانشهر, سنگلج, تالار مولوی,
        تیوال, خانه تئاتر, شکسپیر, بیضایی, دراماتورژ, مونولوگ, سیرک, شعبده‌بازی, تئاتری, نمایشی,
        اجرای عمومی, موزیکال
      de: >-
        theater, bühne, oper, ballett, tanz, inszenierung, aufführung, schauspiel, musical, spielplan,
        ensemble, choreografie, tanzschule, theaterstück, intendant, uraufführung, schauspielhaus, zirkus,
        tänzer, spielzeit, operette, bühnenbild, theatergruppe, kleinkunst, figurentheater, tanzkurs
      fr: >-
        théâtre, danse, opéra, ballet, spectacle, mise en scène, chorégraphe, metteur en scène, cirque,
        comédiens, spectacle vivant, danseurs, marionnettes
      es: >-
        teatro, danza, ópera, ballet, obra de teatro, coreografía, artes escénicas, dramaturgo, circo,
        bailarines, puesta en escena, zarzuela, flamenco
      pt: >-
        teatro, dança, ópera, balé, espetáculo, coreografia, artes cênicas, dramaturgo, circo, bailarinos,
        encenação, palco, teatral
      ru: >-
        театр, спектакль, балет, опера, танец, постановка, хореограф, цирк, труппа, пьеса, мюзикл,
        драматург, танцы
      ar: >-
        مسرح, مسرحية, باليه, أوبرا, رقص, عرض مسرحي, المسرحي, سيرك, خشبة المسرح, فرقة مسرحية,
        الفنون الأدائية, دبكة
      ja: >-
        演劇, 舞台, 劇団, バレエ, ダンス, ミュージカル, 歌舞伎, 公演, 劇場, オペラ, 宝塚, 狂言,
        振付
  art-history:
    name: {en: Art History, zh: 艺术史, fa: تاریخ هنر}
    curlie: [Arts, Reference]
    keywords:
      en: >-
        art history, art historian, renaissance, baroque, rococo, impressionism, impressionist,
        post-impressionism, expressionism, cubism, surrealism, dada, romanticism, neoclassicism, mannerism,
        modernism, art nouveau, pop art, pre-raphaelite, old masters, fresco, frescoes, altarpiece,
        triptych, iconography, byzantine art, medieval art, illuminated manuscript, antiquities, provenance,
        attribution, catalogue raisonné, masterpiece, masterpieces, leonardo, da vinci, michelangelo,
        raphael, caravaggio, rembrandt, vermeer, rubens, titian, botticelli, durer, goya, velazquez, monet,
        manet, renoir, degas, cezanne, van gogh, gauguin, matisse, picasso, dali, klimt, kandinsky, warhol,
        pollock, kahlo, louvre, uffizi, prado, hermitage, rijksmuseum, national gallery,
        metropolitan museum, sotheby's, christie's, art museum, permanent collection, decorative arts,
        mona lisa, chiaroscuro, oeuvre, patronage, art movement
      zh: >-
        艺术史, 美术史, 绘画史, 文艺复兴, 巴洛克, 洛可可, 印象派, 后印象派, 立体主义, 超现实主义,
        表现主义, 古典主义, 浪漫主义, 现代主义, 野兽派, 波普, 画派, 名画, 真迹, 传世, 杰作,
        馆藏, 藏品, 达芬奇, 米开朗基罗, 拉斐尔, 伦勃朗, 莫奈, 梵高, 塞尚, 毕加索, 马蒂斯, 高更,
        蒙娜丽莎, 卢浮宫, 大都会, 故宫博物院, 敦煌, 莫高窟, 石窟, 壁画, 造像, 文人画, 宋画,
        清明上河图, 富春山居图, 王羲之, 赵孟頫, 董其昌, 八大山人, 唐寅, 吴门, 题跋, 碑帖, 青铜器,
        鉴藏, 苏富比, 佳士得, 图像学, 浮世绘, 梵谷, 毕卡索, 达文西, 罗浮宫
      fa: >-
        تاریخ هنر, رنسانس, باروک, امپرسیونیسم, اکسپرسیونیسم, کوبیسم, سوررئالیسم, رمانتیسم, مدرنیسم, داوینچی,
        میکل‌آنژ, رامبراند, ون گوگ, ونگوگ, پیکاسو, مونه, سالوادور دالی, مونالیزا, لوور, متروپولیتن, ارمیتاژ,
        شاهکار, مکتب هرات, مکتب اصفهان, مکتب تبریز, کمال‌الدین بهزاد, رضا عباسی, کمال‌الملک, هنر اسلامی,
        هنر ایران, نقاشی قاجار, قهوه‌خانه‌ای, سقاخانه, نگاره, نسخه مصور, شمایل‌نگاری, دیوارنگاره, سبک هنری,
        جنبش هنری, ساتبیز, کریستیز, پژوهش هنر, نقوش
      de: >-
        kunstgeschichte, renaissance, barock, impressionismus, expressionismus, jugendstil, kunsthistoriker,
        alte meister, gemäldegalerie, fresko, altarbild, dürer, rembrandt, picasso, klimt, romanik, gotik,
        surrealismus, kubismus, provenienz, meisterwerke, pinakothek, werkverzeichnis, ikonographie, rokoko
      fr: >-
        histoire de l'art, renaissance, impressionnisme, baroque, cubisme, surréalisme, louvre, orsay,
        chef-d'œuvre, fresque, retable, monet
      es: >-
        historia del arte, renacimiento, impresionismo, barroco, cubismo, surrealismo, museo del prado,
        velázquez, goya, retablo, obra maestra, picasso
      pt: >-
        história da arte, renascimento, impressionismo, barroco, cubismo, surrealismo, modernismo,
        aleijadinho, tarsila, portinari, obra-prima, afresco
      ru: >-
        история искусства, ренессанс, импрессионизм, барокко, авангард, эрмитаж, третьяковская, иконопись,
        передвижники, искусствовед, шедевр, фреска
      ar: >-
        تاريخ الفن, عصر النهضة, الانطباعية, الباروك, التكعيبية, السريالية, اللوفر, دافنشي, بيكاسو, فان جوخ,
        الفن الإسلامي, منمنمات
      ja: >-
        美術史, ルネサンス, 印象派, バロック, 浮世絵, ゴッホ, モネ, ピカソ, 北斎, 名画, 国宝,
        琳派
