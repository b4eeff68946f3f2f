name: {en: Food & Drink, zh: 美食与饮品, fa: غذا و نوشیدنی}
curlie: [Recreation, Business]
keywords:
  en: >-
    food, cooking, recipe, cuisine, delicious, chef, restaurant, meal, dish, dishes, flavor,
    flavour, ingredients, tasty, culinary, gourmet, dinner, lunch, breakfast, dessert, snack,
    cheese, chicken, beef, seafood, vegetables, sauce, spices, vegan, vegetarian, gluten-free,
    foodie, eat, eating, taste, homemade, bread, chocolate, wine, coffee, beverage, catering,
    kitchen, savory, pasta, salad, foods, pub, dine
  zh: >-
    美食, 食品, 菜肴, 烹饪, 美味, 好吃, 口感, 味道, 食材, 餐饮, 饮食, 小吃, 料理, 厨师, 餐厅, 菜谱, 风味, 口味, 早餐, 午餐, 晚餐, 甜品, 零食,
    海鲜, 牛肉, 猪肉, 鸡肉, 蔬菜, 水果, 调味, 素食, 米饭, 面条, 饺子, 火锅, 特产, 吃货, 舌尖, 香辣, 鲜美, 饮料, 食物, 菜系, 川菜, 粤菜, 佳肴,
    品尝, 点心, 食品安全, 铜板美食, 便当, 卤肉饭, 烧肉, 米其林, 必吃, 好喝, 难吃, 可口, 香甜, 香味, 清香, 滋味,
    入味, 开胃, 麻辣, 辣味, 甜味, 清淡, 家常, 做菜, 炒菜, 下厨, 厨艺, 烹调, 吃法, 道菜, 菜色, 菜馆, 主菜, 主食,
    面食, 甜食, 夜宵, 小食, 拼盘, 切成, 放入, 捞出, 煮沸, 大火, 装盘, 搅拌, 生姜, 大蒜, 胡椒, 香料, 香菜, 芝麻,
    洋葱, 番茄, 青椒, 芹菜, 冬瓜, 南瓜, 山药, 香菇, 蘑菇, 豆芽, 红薯, 糯米, 绿豆, 红糖, 橄榄油, 猪油, 酱汁, 辣酱,
    番茄酱, 果酱, 咖喱, 泡菜, 酸菜, 羊肉, 鸡腿, 鸡翅, 鸡汤, 鱼汤, 鱼肉, 鱿鱼, 龙虾, 三文鱼, 培根, 芝士, 烤肉,
    烤鸡, 烤鸭, 炸鸡, 馒头, 包子, 粽子, 水饺, 馄饨, 汤圆, 年糕, 煎饼, 烧饼, 油条, 馅饼, 米粉, 炒饭, 泡面, 三明治,
    沙拉, 比萨, 薯条, 薯片, 豆浆, 雪糕, 冰激凌, 果冻, 凉茶, 汽水, 美酒, 烈酒, 酒水, 醇厚
  fa: >-
    غذا, غذایی, آشپزی, خوشمزه, طعم, خوراکی, خوراک, رستوران, سرآشپز, آشپز, مواد غذایی, غذاهای,
    دسر, نوشیدنی, صبحانه, ناهار, کباب, خورش, برنج, مرغ, گوشت, سبزیجات, ادویه, نان, شیرینی, پنیر,
    سالاد, لذیذ, مزه, غذای ایرانی, غذای محلی, گیاهخواری, پیش غذا, میان‌وعده, زعفران, صنایع غذایی,
    تنقلات, چاشنی, قاشق, مخلوط کنید, سیر
  de: >-
    essen, kochen, lebensmittel, rezept, küche, lecker, genuss, gerichte, kulinarisch, zutaten,
    geschmack, restaurant, speisen, käse, fleisch, gemüse, vegan, vegetarisch, frühstück, getränke,
    spezialitäten, feinkost, gewürze, köstlich, mahlzeit, würzen, servieren, Salat
  fr: >-
    cuisine, gastronomie, recette, plats, saveurs, gourmand, repas, délicieux, ingrédients, fromage,
    restaurant, culinaire, dégustation, viande, légumes
  es: >-
    comida, cocina, gastronomía, receta, platos, sabor, delicioso, ingredientes, alimentos, queso,
    restaurante, culinaria, carne, verduras, postres
  pt: >-
    comida, culinária, gastronomia, receita, pratos, sabor, delicioso, ingredientes, alimentos, queijo,
    restaurante, cozinha, carne, legumes, sobremesa
  ru: >-
    еда, кулинария, блюдо, кухня, рецепт, вкусный, продукты, ингредиенты, ресторан, сыр, мясо, овощи,
    десерт, гастрономия, закуски
  ar: >-
    طعام, طبخ, أطباق, مأكولات, وصفة, لذيذ, مطبخ, أكلات, وجبة, نكهة, مطعم, دجاج, لحم, حلويات, أغذية
  ja: >-
    料理, グルメ, 食品, 美味しい, 食材, レシピ, おいしい, 食事, 和食, ランチ, スイーツ,
    野菜, 味わい, ご飯, 食べ物
children:
  recipes:
    name: {en: Recipes, zh: 菜谱, fa: دستور پخت}
    curlie: [Home, Recreation]
    keywords:
      en: >-
        recipe, recipes, tablespoon, teaspoon, tbsp, tsp, ingredients, prep time, cook time,
        servings, chopped, minced, diced, sliced, simmer, saute, stir, boil, preheat, skillet,
        saucepan, frying pan, olive oil, garlic, onion, black pepper, kosher salt, marinade,
        marinate, seasoning, roasted, grilled, stir-fry, casserole, soup, stew, curry, salad,
        pasta, chicken breast, ground beef, broth, sauce, parsley, cilantro, basil, oregano,
        cumin, paprika, ginger, lemon juice, soy sauce, vinegar, parmesan, tomatoes, potatoes,
        mushrooms, slow cooker, crockpot, instant pot, air fryer, cookbook, weeknight, meal prep,
        leftovers, garnish, drizzle, whisk, medium heat, side dish, appetizer, cooking, cloves,
        grated, peeled, barbecue
      zh: >-
        菜谱, 食谱, 做法, 家常菜, 用料, 主料, 辅料, 调料, 配料, 适量, 少许, 翻炒, 爆香, 焯水, 腌制, 切片, 切丝, 切块, 切碎, 洗净, 沥干, 备用,
        小火, 中火, 出锅, 下锅, 倒入, 收汁, 勾芡, 红烧, 清蒸, 凉拌, 油炸, 炖, 煲汤, 煮熟, 拌匀, 生抽, 老抽, 酱油, 料酒, 蚝油, 淀粉, 鸡精,
        味精, 白糖, 食盐, 香油, 花椒, 八角, 葱花, 姜片, 蒜末, 辣椒, 胡椒粉, 豆瓣酱, 五花肉, 排骨, 鸡蛋, 豆腐, 土豆, 西红柿, 下饭, 下厨房, 汤匙,
        电饭煲, 空气炸锅, 大匙, 小匙, 太白粉, 电锅, 作法
      fa: >-
        طرز تهیه, دستور پخت, مواد لازم, آشپزی, قاشق غذاخوری, قاشق چایخوری, پیمانه, تفت, خرد شده,
        رنده, تابه, قابلمه, حرارت ملایم, بپزد, بریزید, هم بزنید, اضافه کنید, نمک, فلفل, زردچوبه,
        پیاز, روغن زیتون, آبلیمو, سیب‌زمینی, گوشت چرخ‌کرده, سینه مرغ, خورش, قورمه سبزی, قیمه,
        فسنجان, پلو, ته‌چین, کوکو, کتلت, سوپ, دلمه, ماکارونی, لازانیا, سس, مزه‌دار, دم بکشد, رسپی,
        نوش جان, فوت و فن
      de: >-
        rezept, rezepte, zutaten, zubereitung, esslöffel, teelöffel, anbraten, köcheln, pfanne, zwiebel,
        knoblauch, olivenöl, pfeffer, abschmecken, portionen, würfeln, kochrezepte, auflauf, suppe,
        zubereitungszeit, prise, gehackt, soße, eintopf, kochbuch, thermomix
      fr: >-
        recette, recettes, ingrédients, cuillère à soupe, cuisson, faire revenir, oignon, poêle, mijoter,
        huile d'olive, poivre, émincer, gratin
      es: >-
        receta, recetas, ingredientes, cucharada, cucharadita, sartén, cebolla, ajo, aceite de oliva,
        cocción, sofreír, pimienta, picado
      pt: >-
        receitas, modo de preparo, ingredientes, colher de sopa, xícara, frigideira, cebola, alho, azeite,
        refogue, panela, picado, tempero
      ru: >-
        рецепт, рецепты, ингредиенты, приготовление, столовая ложка, обжарить, сковорода, чеснок, нарезать,
        варить, салат, суп, посолить
      ar: >-
        طريقة عمل, المقادير, وصفات, ملعقة, طريقة التحضير, بصل, ثوم, زيت الزيتون, مفروم, فلفل, شوربة, مقلاة,
        ملح
      ja: >-
        レシピ, 作り方, 大さじ, 小さじ, 炒める, フライパン, 醤油, みりん, 玉ねぎ, 献立, 煮込み,
        おかず, 下ごしらえ
  restaurants:
    name: {en: Restaurants, zh: 餐厅, fa: رستوران}
    keywords:
      en: >-
        restaurant, restaurants, dining, bistro, cafe, diner, eatery, brasserie, trattoria,
        pizzeria, steakhouse, grill, tavern, gastropub, takeout, takeaway, dine-in, book a table,
        reserve a table, reservations, dinner menu, lunch menu, tasting menu, a la carte, brunch,
        happy hour, appetizers, starters, entrees, mains, specials, buffet, catering, caterer,
        private dining, fine dining, executive chef, michelin star, zagat, opentable, doordash,
        grubhub, deliveroo, uber eats, food truck, fast food, drive-thru, mcdonald's, kfc,
        burger king, burger, burgers, pizza, sushi, tacos, ramen, sandwiches, fries, steak,
        seafood, bbq, served with, patio, waiter, restaurateur, farm-to-table, wine list, diners,
        cuisine, gift cards, chef
      zh: >-
        餐厅, 餐馆, 饭店, 酒楼, 饭馆, 餐饮, 餐饮业, 火锅, 火锅店, 烧烤, 自助餐, 快餐, 西餐, 中餐, 日料, 寿司, 牛排, 披萨, 汉堡, 拉面, 面馆,
        小吃店, 大排档, 茶餐厅, 私房菜, 农家乐, 招牌菜, 特色菜, 菜品, 点菜, 点餐, 订餐, 订座, 外卖, 堂食, 包间, 就餐, 用餐, 聚餐, 食客, 服务员,
        主厨, 大厨, 探店, 大众点评, 米其林餐厅, 老字号, 海底捞, 肯德基, 麦当劳, 必胜客, 全聚德, 餐饮加盟, 宴席, 食堂, 夜市, 上菜, 订位, 吃到饱, 食记,
        餐点, 内用, 外带, 居酒屋, 早午餐, 餐酒馆, 食肆
      fa: >-
        رستوران, رستوران‌ها, فست‌فود, کافه رستوران, سفره‌خانه, چلوکبابی, کبابی, پیتزا, برگر,
        همبرگر, ساندویچ, سوخاری, چلوکباب, جوجه کباب, کوبیده, شیشلیک, دیزی, استیک, پاستا, سوشی,
        منوی غذا, سفارش غذا, رزرو میز, بیرون‌بر, کترینگ, تهیه غذا, اسنپ‌فود, فودکورت, بوفه,
        سلف سرویس, سرآشپز, گارسون, رستوران سنتی, رستوران ایتالیایی, غذاخوری, اغذیه, طباخی,
        کله‌پاچه, رستوران‌داران, پرس, مخلفات
      de: >-
        restaurant, speisekarte, gaststätte, gasthaus, gasthof, tischreservierung, mittagstisch, biergarten,
        pizzeria, gastronomie, wirtshaus, lieferservice, partyservice, catering, ruhetag, vorspeisen,
        hauptgerichte, buffet, imbiss, bistro, küchenchef, schnitzel, warme küche, tageskarte, ristorante
      fr: >-
        restaurant, brasserie, bistrot, traiteur, pizzeria, réserver une table, plat du jour, à emporter,
        restauration, gastronomique, crêperie, étoilé, restaurants
      es: >-
        restaurante, restaurantes, tapas, menú del día, pizzería, reservar mesa, comida a domicilio, asador,
        taquería, catering, hamburguesas, comensales, marisquería
      pt: >-
        restaurante, cardápio, pizzaria, churrascaria, lanchonete, rodízio, delivery, hamburgueria, buffet,
        ementa, ifood, petiscos, restaurantes
      ru: >-
        ресторан, кафе, пиццерия, доставка еды, суши, бизнес-ланч, банкет, шеф-повар, забронировать столик,
        роллы, кейтеринг, бургер, столовая
      ar: >-
        مطعم, مطاعم, قائمة الطعام, وجبات سريعة, بيتزا, برجر, شاورما, مشويات, بوفيه, حجز طاولة, توصيل الطعام,
        كافيه
      ja: >-
        レストラン, 居酒屋, ランチ, ディナー, ラーメン, 飲食店, 寿司, 焼肉, テイクアウト, 食べ放題,
        定食, 宴会, 食べログ
  drinks:
    name: {en: Drinks, zh: 酒水茶饮, fa: نوشیدنی‌ها}
    curlie: [Recreation, Business, Shopping]
    keywords:
      en: >-
        wine, wines, winery, vineyard, vineyards, winemaker, beer, brewery, brewing, craft beer, ale, ipa,
        lager, stout, pilsner, hops, malt, taproom, homebrew, cider, whisky, whiskey, bourbon, scotch,
        distillery, vodka, gin, rum, tequila, brandy, cognac, liqueur, liquor, cocktail, cocktails,
        bartender, mixology, champagne, prosecco, chardonnay, cabernet, sauvignon, merlot, pinot, riesling,
        shiraz, syrah, zinfandel, bordeaux, sommelier, tasting room, wine tasting, tasting notes, tannins,
        palate, cellar, terroir, appellation, varietal, abv, cask, keg, coffee, espresso, latte, cappuccino,
        barista, roastery, roasters, arabica, coffee beans, tea, green tea, oolong, matcha, loose leaf,
        kombucha, smoothie, juice, soda, soft drinks, beverage, beverages, drinks
      zh: >-
        葡萄酒, 红酒, 白酒, 啤酒, 黄酒, 洋酒, 威士忌, 白兰地, 伏特加, 鸡尾酒, 香槟, 清酒, 酒庄, 酒厂, 酒业, 酿酒, 酿造, 精酿, 品酒, 调酒, 酒吧,
        酒体, 单宁, 产区, 赤霞珠, 霞多丽, 波尔多, 干红, 茅台, 五粮液, 泸州老窖, 汾酒, 酱香, 浓香, 青岛啤酒, 名酒, 茶叶, 绿茶, 红茶, 乌龙茶, 普洱,
        普洱茶, 白茶, 铁观音, 龙井, 岩茶, 茶道, 茶艺, 茶文化, 泡茶, 冲泡, 茶汤, 茶具, 品茶, 咖啡, 咖啡豆, 咖啡馆, 拿铁, 手冲, 星巴克, 瑞幸, 奶茶,
        茶饮, 果汁, 饮料, 饮品, 矿泉水, 可口可乐, 手摇饮, 高粱酒
      fa: >-
        نوشیدنی, قهوه, چای, اسپرسو, کاپوچینو, لاته, باریستا, دانه قهوه, عربیکا, روبوستا, رست, قهوه ترک,
        نسکافه, کافی‌شاپ, کافه, دم‌آوری, دمنوش, چای سبز, چای سیاه, چای ماسالا, شربت, آبمیوه, اسموتی,
        میلک شیک, نوشابه, دوغ, ماءالشعیر, دلستر, آب معدنی, عرقیات, موهیتو, لیموناد, کوکتل, شراب, آبجو,
        ویسکی, ودکا, مشروب, هات چاکلت, نوشیدنی‌های, انرژی‌زا, موکاپات, قوری
      de: >-
        wein, weingut, bier, brauerei, winzer, weine, riesling, rotwein, weißwein, weinprobe, sekt, whisky,
        cocktail, spirituosen, brennerei, likör, kaffee, rösterei, espresso, tee, getränke, jahrgang,
        rebsorte, pils, spätburgunder, trocken ausgebaut
      fr: >-
        vin, vins, vignoble, vigneron, bière, champagne, cépage, cuvée, dégustation, cocktail, spiritueux,
        thé, torréfaction, millésime
      es: >-
        vino, vinos, bodega, cerveza, viñedo, cata, cóctel, tequila, mezcal, cervecería, bebidas,
        tempranillo, licor
      pt: >-
        vinho, vinhos, vinícola, cerveja, cachaça, cervejaria, coquetel, drinks, bebidas, espumante, adega,
        cafés especiais, chope
      ru: >-
        вино, пиво, виски, коктейль, водка, коньяк, винодельня, пивоварня, кофе, чай, напитки, сомелье,
        шампанское
      ar: >-
        قهوة, شاي, عصير, مشروبات, نبيذ, بيرة, إسبريسو, كوكتيل, محمصة, لاتيه, مشروب, عصائر
      ja: >-
        ワイン, 日本酒, ビール, 焼酎, ウイスキー, コーヒー, 紅茶, 酒造, カクテル, 焙煎, 純米,
        緑茶, 地酒
  baking:
    name: {en: Baking & Desserts, zh: 烘焙与甜点, fa: شیرینی‌پزی و نان}
    curlie: [Home, Business, Shopping]
    keywords:
      en: >-
        baking, bakery, cake, cakes, cupcakes, bread, sourdough, dough, flour, yeast, pastry,
        pastries, bake, baked, baker, frosting, icing, buttercream, fondant, ganache, batter,
        baking powder, baking soda, vanilla extract, all-purpose flour, brown sugar,
        powdered sugar, unsalted butter, egg whites, whipped cream, cream cheese, chocolate chip,
        cocoa, brownies, muffins, scones, biscuits, shortbread, pie, pie crust, tart, cheesecake,
        macarons, croissant, baguette, brioche, bagels, donuts, doughnuts, loaf, knead, proofing,
        meringue, custard, caramel, cinnamon rolls, gingerbread, sprinkles, parchment paper,
        baking sheet, oven, stand mixer, wedding cakes, birthday cake, cake decorating, patisserie,
        chocolatier, truffles, fudge, dessert, desserts, ice cream, gelato
      zh: >-
        烘焙, 蛋糕, 面包, 甜点, 甜品, 西点, 糕点, 饼干, 曲奇, 蛋挞, 泡芙, 吐司, 戚风, 慕斯,
        芝士蛋糕, 提拉米苏, 马卡龙, 布丁, 月饼, 蛋黄酥, 可颂, 贝果, 欧包, 面团, 面粉, 低筋,
        高筋, 酵母, 发酵, 揉面, 醒发, 打发, 蛋白霜, 蛋黄, 黄油, 奶油, 淡奶油, 奶酪, 糖粉,
        细砂糖, 泡打粉, 可可粉, 巧克力, 香草精, 吉利丁, 烤箱, 预热, 烤盘, 模具, 脱模, 裱花,
        翻糖, 面糊, 过筛, 烘烤, 面包店, 蛋糕店, 生日蛋糕, 烘焙师, 冰淇淋, 馅料, 鲜奶油, 凤梨酥,
        乳酪, 伴手礼
      fa: >-
        کیک, شیرینی, شیرینی‌پزی, قنادی, نان, خمیر, آرد, خمیرمایه, بیکینگ پودر, وانیل, پودر قند,
        خامه, پودر کاکائو, شکلات, کاپ کیک, چیزکیک, کیک تولد, کیک اسفنجی, کوکی, بیسکویت, کلوچه,
        باقلوا, دونات, کروسان, تارت, براونی, ماکارون, دسر, ژله, تیرامیسو, بستنی, حلوا, سوهان, گز,
        فوندانت, گاناش, خامه‌کشی, همزن, قالب کیک, کاغذ روغنی, ورز, الک, نانوایی, سنگک, بربری,
        زرده, سفیده
      de: >-
        backen, kuchen, bäckerei, torte, teig, mehl, hefe, konditorei, brot, sauerteig, backpulver,
        plätzchen, gebäck, backofen, brötchen, torten, zucker, sahne, muffins, springform, backrezepte,
        puderzucker, pralinen, hochzeitstorte, mürbeteig
      fr: >-
        pâtisserie, boulangerie, gâteau, farine, levure, pâte feuilletée, tarte, chocolat, viennoiseries,
        levain, macarons, enfourner, brioche
      es: >-
        repostería, panadería, pastelería, tarta, harina, levadura, bizcocho, hornear, galletas, masa madre,
        pasteles, postres
      pt: >-
        confeitaria, padaria, bolo, farinha, fermento, bolos, brigadeiro, assar, biscoitos, pão, doces,
        leite condensado
      ru: >-
        выпечка, торт, тесто, мука, пирог, дрожжи, пекарня, кондитерская, печенье, бисквит, духовка, хлеб,
        пирожные
      ar: >-
        كيك, حلويات, مخبز, عجينة, دقيق, خميرة, معجنات, بسكويت, كعك, خبز, بيكنج باودر, كنافة, تورتة
      ja: >-
        ケーキ, パン屋, お菓子, 焼き菓子, 薄力粉, 強力粉, オーブン, 洋菓子, ベーカリー, 生クリーム,
        和菓子, 製菓, スイーツ
  groceries:
    name: {en: Groceries & Food Products, zh: 食品杂货, fa: خواربار و مواد غذایی}
    curlie: [Shopping, Business]
    keywords:
      en: >-
        grocery, groceries, supermarket, supermarkets, grocer, grocery store, food products,
        specialty foods, gourmet food, organic food, natural foods, fresh produce, farmers market,
        farm shop, food co-op, deli, delicatessen, butcher, butchers, meats, sausages, bacon,
        jerky, poultry, cheese, cheeses, yogurt, packaged foods, snacks, candy, cereal, condiments,
        hot sauce, spices, olive oil, honey, preserves, pickles, nuts, dried fruit, maple syrup,
        pantry, smoked salmon, weekly ad, meal kit, grocery delivery, instacart, kroger, safeway,
        tesco, sainsbury's, aldi, lidl, asda, waitrose, whole foods, trader joe's, publix, nestle,
        kraft, heinz, food recall, shelf life, non-gmo, halal, kosher, allergens
      zh: >-
        超市, 生鲜, 食品, 副食, 粮油, 大米, 食用油, 酱油, 食醋, 零食, 坚果, 干果, 糖果, 方便面,
        速冻, 冷冻食品, 牛奶, 酸奶, 奶粉, 火腿, 香肠, 腊肉, 熟食, 卤味, 蜂蜜, 干货, 杂粮, 土特产,
        有机食品, 绿色食品, 进口食品, 预制菜, 菜市场, 农贸市场, 买菜, 保质期, 净含量, 配料表, 添加剂,
        食品公司, 散装, 礼盒, 便利店, 永辉, 盒马, 家乐福, 大润发, 伊利, 蒙牛, 双汇, 康师傅, 海天,
        三只松鼠, 全联, 量贩, 有效期限, 常温, 食杂
      fa: >-
        سوپرمارکت, هایپرمارکت, خواربار, مواد غذایی, محصولات غذایی, فروشگاه زنجیره‌ای, لبنیات, پنیر,
        برنج ایرانی, حبوبات, روغن خوراکی, قند و شکر, رب, تن ماهی, ماکارونی, خشکبار, آجیل, پسته,
        خرما, زعفران, عسل, مربا, ترشی, ادویه, سوسیس, کالباس, پروتئینی, منجمد, تنقلات, چیپس,
        میوه و تره‌بار, ارگانیک, بقالی, قصابی, افق کوروش, اکالا, کاله, تاریخ انقضا, سیب سلامت,
        اقلام خوراکی
      de: >-
        lebensmittel, supermarkt, feinkost, metzgerei, wurst, bioladen, hofladen, naturkost,
        wochenmarkt, edeka, rewe, aldi, lidl, discounter, molkereiprodukte, käse, konserven,
        süßwaren, gewürze, honig, fleischerei, schinken, lebensmittelhandel, obst und gemüse
      fr: >-
        épicerie, supermarché, épicerie fine, produits du terroir, charcuterie, boucherie,
        fromagerie, surgelés, conserves, produits frais, confitures, miel
      es: >-
        supermercado, abarrotes, alimentación, embutidos, carnicería, congelados, lácteos, jamón,
        productos gourmet, mercadona, frutos secos, quesos
      pt: >-
        supermercado, mercearia, hortifruti, açougue, congelados, enlatados, embutidos,
        produtos alimentícios, empório, cesta básica, queijos
      ru: >-
        продукты питания, супермаркет, бакалея, колбаса, молочные продукты, консервы, полуфабрикаты,
        гастроном, пятерочка, крупы, сухофрукты, доставка продуктов
      ar: >-
        سوبر ماركت, بقالة, مواد غذائية, منتجات غذائية, ألبان, معلبات, مجمدات, تمور, مكسرات, بهارات, عسل,
        هايبر ماركت, أجبان
      ja: >-
        スーパーマーケット, 食料品, 生鮮食品, 調味料, 惣菜, お取り寄せ, 賞味期限, 乳製品, 缶詰, 特産品,
        原材料名
  manufacturing:
    name: {en: Food manufacturing, zh: 食品加工, fa: صنایع غذایی}
    curlie: [Business]
    keywords:
      en: >-
        food manufacturer, food processing, food ingredients, foodservice, food industry,
        food production, private label, food distributor, food safety, haccp, flavors,
        food additives, meat processing, dairy products, frozen foods, co-packer, seasonings,
        sweeteners, food brands, snack foods, flour mill, edible oils, canned, wholesale food,
        food technology, confectionery, bottling
      zh: >-
        食品加工, 食品厂, 食品有限公司, 食品添加剂, 食品生产, 食品工业, 调味品, 速冻食品, 肉制品, 乳制品,
        食品安全, 食品配料, 罐头, 休闲食品, 粮油加工, 香精
      fa: >-
        صنایع غذایی, تولید مواد غذایی, فرآورده های لبنی, فرآورده های گوشتی, کنسرو, افزودنی غذایی,
        کارخانه آرد, رب گوجه, پخش مواد غذایی, ایمنی غذایی, فروش عمده خشکبار
      de: >-
        Lebensmittelindustrie, Lebensmittelhersteller, Molkerei, Tiefkühlkost,
        Lebensmittelproduktion, Zusatzstoffe
      fr: >-
        agroalimentaire, industrie alimentaire, conserverie, laiterie
      es: >-
        industria alimentaria, agroalimentaria, conservas, aditivos alimentarios
      pt: >-
        indústria alimentícia, laticínios, frigorífico, aditivos alimentares
      ru: >-
        пищевая промышленность, мясокомбинат, молокозавод, пищевые добавки
      ar: >-
        الصناعات الغذائية, مصنع أغذية, سلامة الغذاء
      ja: >-
        食品加工, 食品メーカー, 食品製造, 冷凍食品
