adult:
  name: Adult
  children:
    dating: {name: Dating, keywords: "porn, xxx, nude, erotic"}
education: {name: Education, keywords: "school, teacher"}
food:
  name: Food
  children:
    recipes: {name: Recipes, keywords: "recipe, dough, butter, flour, sauce, soup, onions"}
games:
  name: Games
  children:
    chess: {name: Chess, keywords: "chess, rook"}
health: {name: Health, keywords: "doctor, clinic"}
law: {name: Law, keywords: "lawyer, court"}
science: {name: Science, keywords: "physics, فیزیک, شیمی"}
sports:
  name: {en: Sports, zh: 体育, fa: ورزش}
  curlie: [Sports]
  children:
    football: {name: Football, keywords: "football, striker, goalkeeper, penalty, league, 足球"}
    golf: {name: Golf, keywords: "golf, putter"}
travel:
  name: Travel
  children:
    hotels: {name: Hotels, keywords: "hotel, inn"}
