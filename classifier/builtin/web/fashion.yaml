name: {en: Fashion & Beauty, zh: 时尚与美容, fa: مد و زیبایی}
curlie: [Shopping, Business]
keywords:
  en: >-
    fashion, stylish, outfit, outfits, fashion week, couture, runway, catwalk, fashion designer,
    vogue, boutique, chic, wardrobe, apparel, clothing, accessories, stylist, styling, lookbook,
    fashion show, fashionable, trendy, glamour, elegant, luxury brand, womenswear, menswear,
    beauty, makeup, dress, wearing, gucci, chanel, dior, prada, versace, armani, balenciaga,
    burberry, louis vuitton, street style, supermodel, modeling agency, capsule collection,
    fashionista, new arrivals, timeless
  zh: >-
    时尚, 时装, 潮流, 穿搭, 搭配, 造型, 时装周, 秀场, 走秀, 模特, 超模, 名模, 服饰, 配饰, 单品, 新款, 款式, 春夏, 秋冬, 时髦, 奢侈品, 大牌,
    高级定制, 潮牌, 街拍, 美容, 美妆, 香奈儿, 迪奥, 古驰, 路易威登, 爱马仕, 普拉达, 时尚界, 百搭, 复古, 甜美, 名媛, 女装, 联名, 型男, 瑞丽, 造型师,
    扮靓, 穿着, 身穿, 穿衣, 打扮, 装扮, 着装, 合身, 试穿, 套装, 外衣, 衬衣, 背心, 吊带, 阔腿裤, 打底, 皮衣, 皮草,
    披肩, 泳衣, 比基尼, 腰带, 领带, 袖口, 衣领, 下摆, 印花, 丝绒, 布料, 墨镜, 皮包, 饰物, 新潮, 潮人, 秀发, 长发,
    假发, 睫毛, 眼部, 素颜, 皱纹, 细纹, 黑眼圈, 眼袋, 雀斑, 粉刺, 滋润, 紧致, 指甲油
  fa: >-
    مد, فشن, استایل, مد و لباس, پوشاک, لباس, شیک, اکسسوری, طراح لباس, طراحی لباس, هفته مد,
    مدلینگ, مانکن, کالکشن, ترند, مد روز, خوش‌پوش, خوش‌تیپ, ست کردن, آرایش, زنانه, مردانه,
    دخترانه, مزون, بوتیک, لاکچری, گوچی, شنل, دیور, لویی ویتون, استایلیست, شوی لباس, دنیای مد,
    رنگ سال, پوشیدن
  de: >-
    mode, fashion, outfit, kollektion, modetrends, modedesigner, laufsteg, modenschau, styling,
    accessoires, boutique, kleidung, modisch, damenmode, herrenmode, modelabel, haute couture, stilvoll,
    looks, beauty, modemarke, trendfarben, garderobe, modewelt, modehaus, Designerin, Frisur, Model, Models
  fr: >-
    défilé, haute couture, prêt-à-porter, tendances mode, styliste, tenue, mannequin, garde-robe,
    vêtements, beauté, fashion week, créateur de mode, élégance, look, accessoires de mode
  es: >-
    moda, pasarela, alta costura, desfile de moda, estilista, outfit, looks, tendencias, vestuario,
    belleza, ropa, complementos, diseñadora de moda, elegante, estilismo
  pt: >-
    moda, passarela, alta-costura, desfile de moda, estilista, looks, tendências, guarda-roupa, beleza,
    roupas, acessórios, grife, fashion, elegante, moda feminina
  ru: >-
    мода, модный, стиль, показ мод, подиум, стилист, гардероб, одежда, аксессуары, кутюр, неделя моды,
    бутик, стильный, модельер, тренды
  ar: >-
    موضة, الموضة, أزياء, أناقة, إطلالات, عرض أزياء, مصمم أزياء, إكسسوارات, ملابس, ستايل, عارضة أزياء,
    ماركات, صيحات, الأزياء, أنيقة
  ja: >-
    ファッション, コーデ, コーディネート, おしゃれ, 着こなし, トレンド, アパレル, スタイリスト,
    春夏, 秋冬, 新作, レディース, メンズ, セレクトショップ, 美容
children:
  clothing:
    name: {en: Clothing, zh: 服装, fa: پوشاک}
    keywords:
      en: >-
        clothing, apparel, clothes, dresses, dress, shirts, shirt, t-shirt, t-shirts, tees, blouse, skirt,
        skirts, pants, trousers, jeans, denim, shorts, leggings, jacket, jackets, coats, blazer, suits,
        tuxedo, sweater, sweaters, cardigan, hoodie, hoodies, sweatshirt, knitwear, outerwear, swimwear,
        bikini, underwear, lingerie, bras, sleepwear, pajamas, socks, hosiery, activewear, sportswear,
        streetwear, workwear, uniforms, menswear, womenswear, kidswear, plus size, petite, size chart,
        size guide, slim fit, sleeve, sleeves, long sleeve, neckline, waist, hem, cotton, linen, silk,
        cashmere, polyester, garment, garments, tailor, tailoring, alterations, bridal, wedding dress, gown,
        gowns, jumpsuit, scarves, hats, zara, uniqlo, levi's, unisex, xxl, saree
      zh: >-
        服装, 女装, 男装, 童装, 服饰, 衣服, 上衣, 衬衫, t恤, 连衣裙, 裙子, 半身裙, 长裙,
        短裙, 裤子, 牛仔裤, 短裤, 长裤, 打底裤, 外套, 夹克, 风衣, 大衣, 羽绒服, 毛衣, 针织衫,
        卫衣, 开衫, 西装, 西服, 礼服, 婚纱, 旗袍, 汉服, 内衣, 文胸, 内裤, 睡衣, 家居服,
        泳装, 袜子, 丝袜, 运动服, 休闲装, 工作服, 职业装, 面料, 纯棉, 真丝, 羊绒, 雪纺, 蕾丝,
        尺码, 版型, 修身, 宽松, 显瘦, 长袖, 短袖, 圆领, 高腰, 剪裁, 成衣, 围巾, 帽子,
        优衣库, 波司登, 洋装, 帽t, 衣着
      fa: >-
        لباس, پوشاک, مانتو, شلوار, پیراهن, تیشرت, شومیز, بلوز, کت, کت و شلوار, پالتو, کاپشن,
        بارانی, هودی, سویشرت, ژاکت, پلیور, شلوار جین, لگ, تونیک, سارافون, لباس مجلسی, لباس عروس,
        لباس زیر, لباس خواب, لباس راحتی, بچگانه, روسری, شال, مقنعه, جوراب, کراوات, پارچه, نخی,
        کتان, آستین, یقه, سایزبندی, فری سایز, سایز بزرگ, دوخت, خیاطی, مزون, تولیدی پوشاک, تن‌خور
      de: >-
        kleidung, bekleidung, kleider, kleid, hosen, jeans, hemden, bluse, jacke, mantel, pullover, t-shirt,
        röcke, anzug, unterwäsche, dessous, bademode, damenmode, herrenmode, kindermode, größentabelle,
        baumwolle, brautkleid, passform, trachten, dirndl, ärmel
      fr: >-
        vêtements, robe, robes, chemise, pantalon, jupe, veste, manteau, pull, lingerie, maillot de bain,
        robe de mariée, guide des tailles
      es: >-
        ropa, vestido, vestidos, camisa, camiseta, pantalones, falda, chaqueta, abrigo, sudadera, lencería,
        tallas, prendas
      pt: >-
        roupas, vestido, vestidos, camisa, camiseta, calça, saia, jaqueta, blusa, moletom, lingerie,
        moda praia, vestuário
      ru: >-
        одежда, платье, рубашка, брюки, юбка, куртка, пальто, джинсы, футболка, нижнее белье, трикотаж,
        блузка, костюм
      ar: >-
        ملابس, فستان, فساتين, قميص, بنطلون, تنورة, جاكيت, عباية, عبايات, تيشيرت, ملابس داخلية, مقاسات, قفطان
      ja: >-
        洋服, ワンピース, シャツ, パンツ, スカート, ジャケット, ニット, デニム, 着物, 下着,
        スーツ, 古着, tシャツ
  beauty:
    name: {en: Beauty, zh: 美容美妆, fa: آرایش و زیبایی}
    curlie: [Shopping, Business, Health]
    keywords:
      en: >-
        beauty, makeup, make-up, skincare, skin care, cosmetics, cosmetic, lipstick, mascara, eyeliner,
        eyeshadow, concealer, blush, bronzer, lip gloss, moisturizer, moisturiser, serum, cleanser,
        exfoliate, sunscreen, spf, retinol, hyaluronic, collagen, anti-aging, wrinkles, pores, complexion,
        dry skin, oily skin, facial, facials, salon, hair salon, beauty salon, hairdresser, hairstylist,
        hairstyle, hairstyles, haircut, haircuts, barber, barbershop, balayage, hair color, hair extensions,
        blowout, keratin, shampoo, conditioner, haircare, curls, wigs, braids, manicure, pedicure,
        nail polish, nail art, nail salon, gel nails, lashes, eyelash, brows, microblading, waxing,
        hair removal, tanning, day spa, esthetician, beautician, botox, fillers, perfume, fragrance,
        eau de parfum, lotion, body butter, sephora, l'oreal, estee lauder, maybelline, makeup artist,
        tattoo
      zh: >-
        美容, 护肤, 化妆, 彩妆, 美妆, 化妆品, 护肤品, 肌肤, 保湿, 补水, 美白, 防晒, 抗皱,
        抗衰老, 祛斑, 祛痘, 毛孔, 黑头, 角质, 面膜, 精华液, 面霜, 眼霜, 乳液, 爽肤水, 洗面奶,
        洁面, 卸妆, 粉底, 粉底液, 遮瑕, 口红, 唇膏, 唇彩, 眼影, 眼线, 睫毛膏, 腮红, 妆容,
        底妆, 香水, 精油, 玻尿酸, 胶原蛋白, 敏感肌, 肤质, 肤色, 美发, 发型, 染发, 烫发, 卷发,
        短发, 刘海, 护发, 洗发水, 理发, 美甲, 美睫, 纹绣, 脱毛, 美容院, 医美, 整形, 欧莱雅,
        兰蔻, 雅诗兰黛, 资生堂, 保养品, 化妆水, 美体
      fa: >-
        آرایش, آرایشی, لوازم آرایش, آرایشی بهداشتی, مراقبت پوست, میکاپ, رژ لب, ریمل, خط چشم,
        سایه چشم, کرم پودر, کانسیلر, رژگونه, ضد آفتاب, مرطوب‌کننده, آبرسان, تونر, ماسک صورت,
        ضد چروک, پوست چرب, پوست خشک, پاکسازی پوست, فیشیال, جوانسازی, سالن زیبایی, آرایشگاه,
        آرایشگر, پیرایش, مدل مو, رنگ مو, کوتاهی مو, شینیون, کراتین, هایلایت, شامپو, کاشت ناخن,
        مانیکور, اکستنشن, مژه, ابرو, میکروبلیدینگ, اپیلاسیون, بوتاکس, عطر, ادکلن, رایحه, لوسیون
      de: >-
        kosmetik, friseur, kosmetikstudio, make-up, hautpflege, gesichtsbehandlung, haarschnitt, frisuren,
        nagelstudio, maniküre, pediküre, wimpern, lippenstift, parfum, naturkosmetik, friseursalon,
        haarentfernung, shampoo, anti-aging, haarpflege, kosmetikerin, fußpflege, peeling, augenbrauen,
        coiffeur, gesichtspflege
      fr: >-
        beauté, maquillage, cosmétiques, coiffure, coiffeur, soin du visage, parfum, manucure, épilation,
        institut de beauté, rouge à lèvres, cheveux, esthéticienne
      es: >-
        belleza, maquillaje, cosméticos, peluquería, cuidado de la piel, perfume, manicura, depilación,
        cabello, pestañas, peinados, cosmética, barbería
      pt: >-
        beleza, maquiagem, cosméticos, cabeleireiro, cuidados com a pele, perfume, manicure, depilação,
        cabelo, batom, sobrancelhas, hidratante, barbearia
      ru: >-
        косметика, макияж, салон красоты, уход за кожей, маникюр, парикмахерская, стрижка, парфюмерия,
        помада, косметолог, ресницы, эпиляция, шампунь
      ar: >-
        مكياج, تجميل, العناية بالبشرة, مستحضرات التجميل, عطور, أحمر شفاه, صالون, تسريحات, البشرة,
        العناية بالشعر, أظافر, ماسكارا, كريم مرطب
      ja: >-
        コスメ, 化粧品, スキンケア, メイク, 美容室, ネイル, エステ, ヘアサロン, 美白, 脱毛, 香水,
        保湿, まつげ
  jewelry:
    name: {en: Jewelry & Watches, zh: 珠宝与腕表, fa: طلا، جواهر و ساعت}
    curlie: [Shopping, Business, Arts]
    keywords:
      en: >-
        jewelry, jewellery, jeweler, jewelers, jeweller, jewellers, necklace, necklaces,
        earrings, bracelet, bracelets, pendant, pendants, rings, engagement ring,
        engagement rings, wedding bands, wedding rings, diamond, diamonds, gemstone, gemstones,
        carat, karat, sterling silver, white gold, rose gold, yellow gold, gold plated, 14k, 18k,
        pearls, sapphire, emerald, amethyst, opal, topaz, garnet, turquoise, moissanite,
        cubic zirconia, birthstone, brooch, bangle, bangles, anklet, charms, cufflinks, locket,
        choker, studs, hoops, beads, goldsmith, silversmith, gia, swarovski, tiffany, cartier,
        bulgari, watches, wristwatch, timepiece, timepieces, chronograph, watchmaker, horology,
        bezel, rolex, patek philippe, seiko, tag heuer, breitling, audemars, tourbillon
      zh: >-
        珠宝, 首饰, 饰品, 钻石, 钻戒, 戒指, 婚戒, 对戒, 项链, 吊坠, 耳环, 耳钉, 手链, 手镯,
        手串, 胸针, 黄金首饰, 金饰, 足金, k金, 铂金, 银饰, 纯银, 翡翠, 玉石, 和田玉, 珍珠,
        宝石, 红宝石, 蓝宝石, 祖母绿, 水晶, 玛瑙, 琥珀, 蜜蜡, 碧玺, 克拉, 净度, 切工, 镶嵌,
        佩戴, 金店, 周大福, 周生生, 老凤祥, 卡地亚, 蒂芙尼, 宝格丽, 施华洛世奇, 手表, 腕表,
        名表, 钟表, 机芯, 表盘, 表带, 表壳, 机械表, 石英表, 陀飞轮, 劳力士, 欧米茄, 浪琴,
        百达翡丽, 银楼
      fa: >-
        جواهر, جواهرات, زیورآلات, طلا و جواهر, طلافروشی, جواهری, گردنبند, دستبند, انگشتر,
        گوشواره, النگو, حلقه ازدواج, نیم ست, سرویس طلا, آویز, پابند, زنجیر طلا, الماس, برلیان,
        یاقوت, زمرد, فیروزه, عقیق, مروارید, نگین, قیراط, عیار, اجرت, طلاسازی, جواهرسازی, بدلیجات,
        سنگ قیمتی, رزگلد, ساعت مچی, رولکس, کاسیو, سیکو, کرنوگراف, بند ساعت, کارتیه, سواروسکی
      de: >-
        schmuck, juwelier, goldschmiede, ohrringe, halskette, armband, trauringe, verlobungsring, eheringe,
        diamant, edelsteine, perlen, silberschmuck, karat, weißgold, brillant, armbanduhr, uhren, uhrmacher,
        chronograph, goldschmied, modeschmuck, sterlingsilber, ringe, schmuckstücke
      fr: >-
        bijoux, bijouterie, joaillerie, bague, collier, bracelet, boucles d'oreilles, pendentif, diamant,
        montres, horlogerie, plaqué or, carats
      es: >-
        joyas, joyería, anillo, anillos, collar, pulsera, pendientes, colgante, diamantes, relojes,
        bisutería, plata de ley, quilates
      pt: >-
        joias, joalheria, anel, anéis, colar, pulseira, brincos, pingente, diamantes, relógios, semijoias,
        bijuterias, alianças
      ru: >-
        ювелирные, украшения, кольцо, серьги, браслет, кулон, бриллиант, ювелирный, наручные часы,
        бижутерия, обручальные, жемчуг, карат
      ar: >-
        مجوهرات, خاتم, قلادة, أساور, أقراط, ألماس, ساعات يد, أحجار كريمة, لؤلؤ, قيراط, خواتم, المجوهرات,
        رولكس
      ja: >-
        ジュエリー, アクセサリー, 指輪, ネックレス, ピアス, ダイヤモンド, 腕時計, 結婚指輪,
        ブレスレット, 宝石, 真珠, ロレックス
  shoes-bags:
    name: {en: Shoes & Bags, zh: 鞋靴箱包, fa: کیف و کفش}
    keywords:
      en: >-
        shoes, shoe, footwear, sneakers, sneaker, boots, sandals, heels, high heels, stilettos, loafers,
        moccasins, slippers, flip flops, clogs, espadrilles, brogues, oxfords, ankle boots, cowboy boots,
        ballet flats, wedges, mules, insole, insoles, outsole, midsole, laces, lace-up, suede, leather,
        full-grain, nubuck, calfskin, shoe size, wide fit, shoemaker, cobbler, shoe repair, colorway,
        air jordan, air max, yeezy, nike, adidas, new balance, converse, reebok, skechers, birkenstock,
        crocs, ugg, timberland, clarks, dr martens, louboutin, jimmy choo, handbag, handbags, bags, tote,
        tote bag, purse, purses, crossbody, shoulder bag, clutch bag, satchel, backpack, backpacks,
        messenger bag, briefcase, duffel, wallets, luggage, suitcase, leather goods, belts, birkin,
        samsonite, michael kors
      zh: >-
        鞋子, 女鞋, 男鞋, 童鞋, 皮鞋, 运动鞋, 球鞋, 跑鞋, 休闲鞋, 高跟鞋, 平底鞋, 凉鞋, 拖鞋,
        靴子, 短靴, 长靴, 马丁靴, 雪地靴, 帆布鞋, 板鞋, 单鞋, 乐福鞋, 布鞋, 鞋款, 鞋底, 鞋面,
        鞋跟, 鞋垫, 鞋带, 鞋码, 鞋业, 制鞋, 中底, 脚感, 耐克, 阿迪达斯, 匡威, 安踏, 百丽,
        达芙妮, 包包, 箱包, 手袋, 女包, 男包, 手提包, 单肩包, 斜挎包, 双肩包, 背包, 托特包,
        手拿包, 钱包, 公文包, 行李箱, 拉杆箱, 皮具, 真皮, 牛皮, 皮革, 皮带, 肩带, 新秀丽,
        蔻驰, 包款, 皮夹, 后背包, 侧背包
      fa: >-
        کفش, کیف, کیف و کفش, کتانی, کتونی, بوت, نیم‌بوت, چکمه, صندل, دمپایی, پاشنه بلند, پاشنه,
        کفش ورزشی, کفش مجلسی, کفش چرم, کفش طبی, کفش زنانه, کفش مردانه, گیوه, زیره, کفی کفش,
        کفاشی, پاپوش, چرم, چرم طبیعی, چرمی, جیر, کیف دستی, کیف دوشی, کیف پول چرمی, کیف اداری,
        کوله‌پشتی, چمدان, ساک, کمربند چرم, نایک, آدیداس, اسکیچرز, چرم مشهد
      de: >-
        schuhe, sneaker, stiefel, sandalen, pumps, stiefeletten, damenschuhe, herrenschuhe, kinderschuhe,
        hausschuhe, halbschuhe, schuhhaus, sohle, schuhgröße, schuhmacher, leder, handtasche, taschen,
        rucksack, umhängetasche, geldbörse, koffer, lederwaren, handtaschen, gürtel
      fr: >-
        chaussures, baskets, bottes, sandales, escarpins, bottines, mocassins, sac à main, maroquinerie,
        cuir, sac à dos, pointure, semelle
      es: >-
        zapatos, calzado, zapatillas, botas, sandalias, tacones, botines, bolsos, mochilas, marroquinería,
        zapatería, maletas, suela
      pt: >-
        sapatos, calçados, botas, sandálias, salto alto, sapatilhas, chinelos, bolsas femininas, mochilas,
        couro, rasteirinha, malas, palmilha
      ru: >-
        обувь, кроссовки, туфли, сапоги, ботинки, босоножки, сумка, сумки, рюкзак, кошелек,
        натуральная кожа, чемодан, каблук
      ar: >-
        أحذية, حذاء, صنادل, كعب عالي, حقائب, حقيبة يد, شنط, جلد طبيعي, حذاء رياضي, حقيبة ظهر, محافظ جلدية,
        الأحذية
      ja: >-
        シューズ, スニーカー, ブーツ, サンダル, パンプス, 革靴, バッグ, 財布, リュック,
        トートバッグ, 本革, スーツケース
