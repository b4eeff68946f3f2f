name: {en: Shopping, zh: 购物, fa: خرید}
curlie: [Shopping, Business]
keywords:
  en: >-
    add to cart, shopping cart, checkout, free shipping, shop now, buy now, in stock,
    out of stock, sold out, wishlist, add to basket, add to bag, best sellers, bestsellers,
    new arrivals, shopping, online store, online shop, sale price, quick view, free delivery,
    refund, order tracking, track order, gift card, retailer, retailers, shoppers, storefront,
    sku, qty, featured products, secure payment, customer reviews, money back, merchandise,
    basket, buy online, on sale, gift cards, order online, mail order, huge selection,
    wide range, low prices, lowest prices, great prices, shop by, my orders, accessories,
    supplies, handmade, shop, store, buy
  zh: >-
    购物, 购物车, 加入购物车, 立即购买, 商城, 网购, 包邮, 免运费, 下单, 订单, 商品, 正品, 旗舰店, 店铺, 热卖, 热销, 新品, 现货, 发货, 退换货,
    货到付款, 原价, 收藏夹, 卖家, 买家, 网店, 电商, 网上购物, 选购, 结帐, 免运, 宅配, 超商取货, 专柜, 零售, 售后, 配送, 我的订单,
    超值, 划算, 实惠, 让利, 附赠, 到货, 收货, 退货, 退款, 退换, 补货, 专卖店, 实体店, 导购, 会员卡, 礼券, 逛街,
    血拼, 物美价廉
  fa: >-
    فروشگاه اینترنتی, خرید اینترنتی, سبد خرید, افزودن به سبد, فروشگاه, خرید آنلاین, ارسال رایگان,
    ناموجود, موجود در انبار, پرفروش‌ترین, پرفروش, ضمانت اصالت, ضمانت بازگشت, پرداخت در محل,
    پیگیری سفارش, ثبت سفارش, کالا, تخفیف, تحویل اکسپرس, مرجوعی, علاقه‌مندی‌ها, تسویه حساب,
    جدیدترین محصولات, خرید, خریداران, ارسال سریع, خرده‌فروشی, اقساطی, ضمانت اصل
  de: >-
    Warenkorb, Onlineshop, Online-Shop, Versandkosten, versandkostenfrei, Lieferzeit, inkl MwSt,
    Merkzettel, Wunschliste, zur Kasse, lieferbar, auf Lager, Bestseller, Zahlungsarten,
    Widerrufsrecht, Rückgabe, Einkaufen, Bestellung, Sortiment, Neuheiten, Kauf auf Rechnung,
    ausverkauft, Online kaufen, online bestellen, günstig, Angebote, Rückgaberecht, MwSt,
    große Auswahl, Zubehör, Supermarkt
  fr: >-
    panier, ajouter au panier, boutique en ligne, livraison gratuite, livraison offerte,
    en stock, meilleures ventes, paiement sécurisé, commande, achats, rupture de stock
  es: >-
    carrito, añadir al carrito, tienda online, envío gratis, comprar, más vendidos,
    devoluciones, agotado, pago seguro, compras, tienda
  pt: >-
    carrinho, adicionar ao carrinho, loja virtual, frete grátis, comprar, mais vendidos,
    sem juros, esgotado, trocas, compras, loja
  ru: >-
    корзина, в корзину, интернет-магазин, купить, в наличии, оформить заказ,
    бесплатная доставка, товары, хиты продаж, самовывоз, покупки
  ar: >-
    تسوق, سلة التسوق, أضف إلى السلة, متجر, شحن مجاني, اشتر الآن, الدفع عند الاستلام,
    الأكثر مبيعا, متجر إلكتروني
  ja: >-
    通販, カート, 送料無料, 買い物, ショッピング, 在庫, 税込, 注文, オンラインショップ, 売れ筋, 返品
children:
  general-stores:
    name: {en: General stores, zh: 综合商城, fa: فروشگاه‌های عمومی}
    keywords:
      en: >-
        department store, marketplace, shopping mall, mall, shopping centre, shopping center,
        superstore, amazon, walmart, ebay, costco, aliexpress, alibaba, temu, etsy, macy's, kmart,
        argos, john lewis, kohl's, flipkart, rakuten, shop by department, shop by category,
        all departments, store locator, store directory, store pickup, click and collect,
        same-day delivery, top brands, everyday low prices, household essentials, retail,
        retailer, general store, dollar store, convenience store, third-party sellers,
        online shopping, millions of products, big-box, hypermarket, variety store,
        discount store, big lots, best buy, tesco, lazada, shopee, mercadolibre, walgreens,
        mall hours, food court, weekly flyer, rewards card, buyer protection, retail chain
      zh: >-
        淘宝, 天猫, 京东, 拼多多, 苏宁, 国美, 亚马逊, 唯品会, 当当, 沃尔玛, 家乐福, 百货, 商场, 购物中心, 商城, 超市, 卖场, 便利店, 自营, 全部商品,
        商品分类, 日用百货, 家居百货, 品牌馆, 海淘, 代购, 全球购, 虾皮, momo, PChome, 好市多, 量贩, 购物网, 百货公司, 商家入驻, 万达广场, 免税店,
        奥特莱斯, 网上商城, 零售商, 门店, 购物平台
      fa: >-
        دیجی‌کالا, دیجیکالا, باسلام, اسنپ‌شاپ, آمازون, علی‌اکسپرس, فروشگاه زنجیره‌ای, مرکز خرید,
        پاساژ, مجتمع تجاری, هایپرمارکت, هایپراستار, افق کوروش, فروشگاه رفاه, دسته‌بندی کالاها,
        کالای دیجیتال, خانه و آشپزخانه, فروشنده شوید, مارکت‌پلیس, ایران‌مال, بازار آنلاین,
        تنوع کالا, فروشندگان, غرفه
      de: >-
        Kaufhaus, Warenhaus, Einkaufszentrum, Marktplatz, Versandhaus, Amazon, Otto, Galeria,
        Kaufland, Tchibo, Filialfinder, Filialen, Einzelhandel, Shoppingcenter, Onlinehändler,
        Markenshops, Discounter, verkaufsoffen
      fr: >-
        grand magasin, centre commercial, marketplace, cdiscount, fnac, hypermarché, carrefour,
        galeries lafayette, tous les rayons
      es: >-
        grandes almacenes, centro comercial, corte inglés, mercado libre, hipermercado, falabella,
        marketplace, tienda departamental
      pt: >-
        loja de departamentos, shopping center, magazine luiza, americanas, mercado livre,
        casas bahia, hipermercado, varejo
      ru: >-
        маркетплейс, торговый центр, гипермаркет, универмаг, wildberries, ozon, каталог товаров,
        пункты выдачи
      ar: >-
        مركز تسوق, هايبر ماركت, أمازون, جوميا, كارفور, جميع الأقسام, التسوق الإلكتروني
      ja: >-
        百貨店, ショッピングモール, 楽天市場, アマゾン, イオン, デパート, 総合通販, フロアガイド, コンビニ
  deals:
    name: {en: Deals and coupons, zh: 优惠折扣, fa: تخفیف و پیشنهاد ویژه}
    keywords:
      en: >-
        coupon, coupons, deals, promo code, promo codes, discount code, discount, discounts,
        voucher, vouchers, voucher codes, cashback, cash back, clearance, bargain, bargains,
        black friday, cyber monday, prime day, flash sale, daily deals, hot deals, best deals,
        price comparison, compare prices, lowest price, price drop, freebies, free samples,
        rebate, sweepstakes, giveaway, groupon, slickdeals, sitewide, half price, bogo, markdown,
        special offers, weekly ad, limited time, coupon code, coupon codes, promo, promos,
        deal alerts, money off, percent off, save big, savings code, student discount,
        printable coupons, couponing, price match, price history, closeout, doorbuster,
        retailmenot
      zh: >-
        优惠券, 优惠, 折扣, 促销, 特价, 打折, 团购, 秒杀, 返利, 返现, 满减, 领券, 优惠码, 折扣码, 双十一, 双11, 618, 黑五, 清仓, 特卖, 限时,
        抢购, 比价, 最低价, 历史低价, 到手价, 券后, 值得买, 白菜价, 薅羊毛, 省钱, 代金券, 半价, 买一送一, 大促, 折价券, 周年庆, 好康, 特惠, 立减,
        赠品, 免费试用, 聚划算
      fa: >-
        کد تخفیف, تخفیف, تخفیف‌ها, کوپن, حراج, حراجی, فروش ویژه, پیشنهاد ویژه, شگفت‌انگیز,
        جشنواره فروش, بلک فرایدی, جمعه سیاه, تخفیفان, نت‌برگ, مقایسه قیمت, ارزان‌ترین,
        کمترین قیمت, درصد تخفیف, خرید گروهی, بن خرید, کش‌بک, قرعه‌کشی, آفر, فروش فوق‌العاده,
        نصف قیمت
      de: >-
        Gutschein, Gutscheine, Gutscheincode, Rabatt, Rabattcode, Schnäppchen, Preisvergleich,
        Sonderangebote, Cashback, Deals, Gewinnspiel, reduziert, Restposten, Prospekte, Tiefpreis,
        Gratisproben, Schlussverkauf, Bestpreis
      fr: >-
        code promo, bons plans, soldes, réduction, promotions, comparateur de prix,
        bon de réduction, déstockage, ventes privées
      es: >-
        cupones, cupón, descuento, descuentos, ofertas, rebajas, chollos, código promocional,
        comparador de precios, liquidación
      pt: >-
        cupom, cupons, desconto, descontos, promoções, ofertas, cashback, liquidação, menor preço
      ru: >-
        промокод, скидки, распродажа, купоны, кэшбэк, черная пятница, сравнение цен, скидка,
        промокоды
      ar: >-
        كوبون, كود خصم, خصومات, تخفيضات, عروض, كوبونات, الجمعة البيضاء, مقارنة الأسعار
      ja: >-
        クーポン, セール, 割引, 激安, 最安値, 価格比較, ポイント還元, 特価, タイムセール, 懸賞
  classifieds:
    name: {en: Classifieds and auctions, zh: 分类信息与二手, fa: نیازمندی‌ها و دست‌دوم}
    keywords:
      en: >-
        classifieds, classified ads, free ads, post an ad, post ad, craigslist, gumtree, kijiji,
        olx, second hand, secondhand, second-hand, pre-owned, used items, buy and sell, for sale,
        auction, auctions, auctioneer, auctioneers, bids, bidding, bidder, current bid,
        estate sale, garage sale, yard sale, flea market, swap, thrift, consignment, pawn,
        pawnshop, private seller, obo, best offer, freecycle, vinted, liquidation, surplus
      zh: >-
        分类信息, 二手, 闲置, 求购, 跳蚤市场, 58同城, 赶集网, 百姓网, 闲鱼, 转转, 免费发布, 发布信息, 同城, 供求, 竞拍, 出价, 起拍价, 拍品, 拍卖会,
        旧货, 二手市场, 二手交易, 九成新, 面交, 议价, 置换, 寄卖, 典当, 露天拍卖, 竞标, 分类广告, 二手货, 急售, 面议, 自提
      fa: >-
        آگهی, نیازمندی‌ها, نیازمندی, ثبت آگهی, آگهی رایگان, درج آگهی, دست دوم, دست‌دوم, کارکرده,
        شیپور, سایت دیوار, مزایده, توافقی, در حد نو, معاوضه, سمساری, استوک, خرید و فروش, فروشی,
        آگهی ویژه, جمعه‌بازار, خریدار لوازم, تبلیغات رایگان
      de: >-
        Kleinanzeigen, gebraucht, Gebrauchtes, Flohmarkt, Auktion, Versteigerung, Inserat,
        inserieren, Anzeige aufgeben, Gebot, Secondhand, zu verschenken, Tauschbörse,
        Verhandlungsbasis, Trödel, Auktionshaus, willhaben, Selbstabholung
      fr: >-
        petites annonces, leboncoin, enchères, déposer une annonce, vide-grenier, brocante,
        seconde main, annonces gratuites
      es: >-
        anuncios clasificados, segunda mano, subasta, subastas, wallapop, milanuncios,
        publicar anuncio, compraventa, anuncios gratis
      pt: >-
        classificados, usados, leilão, leilões, olx, anúncios grátis, segunda mão, brechó,
        desapego
      ru: >-
        объявления, доска объявлений, авито, подать объявление, продам, куплю, аукцион, барахолка,
        бесплатные объявления
      ar: >-
        إعلانات مبوبة, مستعمل, حراج, مزاد, السوق المفتوح, أضف إعلانك, بيع وشراء, إعلانات مجانية
      ja: >-
        オークション, 中古, フリマ, メルカリ, ヤフオク, 出品, 落札, 入札, 買取, リサイクルショップ
  gifts-toys:
    name: {en: Gifts and toys, zh: 礼品与玩具, fa: هدیه و اسباب‌بازی}
    curlie: [Shopping, Business, Kids_and_Teens]
    keywords:
      en: >-
        gifts, gift, gift ideas, gift baskets, gift shop, gift box, hampers, personalized gifts,
        personalised, engraved, keepsake, toys, toy, toy store, lego, barbie, dolls, plush,
        teddy bear, stuffed animals, action figures, playset, hasbro, mattel, fisher-price,
        playmobil, wooden toys, educational toys, florist, florists, flower delivery, bouquet,
        bouquets, floral arrangements, roses, greeting cards, balloons, party supplies, novelty,
        candles, mugs, souvenirs, ornaments, stocking stuffers, birthday gifts, christmas gifts,
        valentine's, mother's day, gift wrap, stationery
      zh: >-
        礼品, 礼物, 玩具, 送礼, 礼盒, 生日礼物, 创意礼品, 定制礼品, 纪念品, 伴手礼, 鲜花, 花店, 花束, 送花, 鲜花速递, 花篮, 贺卡, 气球, 毛绒玩具,
        公仔, 玩偶, 娃娃, 积木, 乐高, 芭比, 益智玩具, 儿童玩具, 盲盒, 泡泡玛特, 泰迪熊, 情人节, 母亲节, 圣诞礼物, 工艺品, 摆件, 文具, 精品店, 礼篮,
        花礼, 香薰, 扭蛋, 潮玩, 赠礼
      fa: >-
        هدیه, کادو, هدایا, اسباب‌بازی, اسباب بازی, عروسک, لگو, گل‌فروشی, گلفروشی, دسته گل,
        سبد گل, باکس گل, ارسال گل, تاج گل, کادویی, هدیه تولد, هدایای تبلیغاتی, کارت تبریک,
        بادکنک, لوازم تولد, ولنتاین, ماگ, پولیشی, اکشن فیگور, باربی, جعبه کادو, لوازم تحریر,
        یادگاری, ماشین بازی
      de: >-
        Geschenke, Geschenkideen, Geschenk, Spielzeug, Spielwaren, Lego, Playmobil, Puppen,
        Kuscheltiere, Plüschtiere, Holzspielzeug, Blumenstrauß, Blumenversand, Floristik,
        Grußkarten, Geschenkkorb, personalisierte, Luftballons, Partyzubehör, Kerzen, Gravur
      fr: >-
        cadeaux, cadeau, idées cadeaux, jouets, peluche, poupée, fleuriste, bouquet,
        coffret cadeau, livraison de fleurs
      es: >-
        regalos, regalo, juguetes, juguetería, peluches, muñecas, floristería, ramos de flores,
        globos, regalos personalizados
      pt: >-
        brinquedos, pelúcia, bonecas, floricultura, buquê, lembrancinhas, cestas, brindes
      ru: >-
        подарки, игрушки, сувениры, букет, доставка цветов, куклы, лего, открытки, подарок, букеты
      ar: >-
        هدايا, هدية, ألعاب أطفال, دمى, باقة ورد, توصيل ورد, زهور, بالونات, تذكارات
      ja: >-
        ギフト, プレゼント, おもちゃ, 玩具, ぬいぐるみ, 花束, 贈り物, フラワーギフト, 雑貨, お歳暮
