"""Train on labelled pages, save the model, and explain a verdict."""

import sitesort

texts_by_label = {
    "baking": [
        "Knead the dough and bake the bread in a hot oven.",
        "Sift the flour, fold in the sugar and bake the cake.",
        "Let the dough rise before the loaf goes in the oven.",
        "Rye flour makes a dense bread with a dark crust.",
    ],
    "gardening": [
        "Sow the seeds in damp soil and water the garden daily.",
        "Prune the roses and spread compost over the soil.",
        "Seedlings need light, water and room for their roots.",
        "Weed the garden beds and dig in compost in spring.",
    ],
}
pages = [{"text": text, "labels": [label]} for label, texts in texts_by_label.items() for text in texts]
sitesort.save_model(sitesort.train(pages), "home.model")

unseen = [
    {"text": "This bread needs only flour and an oven.", "labels": ["baking"]},
    {"text": "Compost keeps garden soil rich.", "labels": ["gardening"]},
]
print("accuracy", sitesort.evaluate(unseen, "home.model").accuracy)
best = sitesort.explain(unseen[0], "home.model").reasons[0]
print("best guess", best.category, "because of", list(best.by_word)[:3])
