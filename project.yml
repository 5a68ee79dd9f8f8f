title: spacy-e2e-coref
description: >
  Train, score and bundle coreference models. `spacy project run train` works at once on the sample in assets/.
  Long runs keep their state in runs/ and go on where they were if you start them again.

vars:
  gpu: -1
  # Where `fetch` puts public corpora, and a folder of CORPUS.tar.xz files to take them from when offline.
  corpora: corpora
  archives: ""
  # For the `own` workflow: files or folders in any format that `e2e-coref convert` reads.
  train: assets/train.jsonl
  dev: assets/dev.jsonl
  config: configs/finetune.cfg
  lang: en
  # For the `ontonotes` workflow: a licensed copy in CoNLL-2012 form, with train/ and development/ inside.
  ontonotes: ontonotes
  # For `label`: files or folders of unlabelled text, which `fetch` can't get, and the model that labels it.
  text: >-
    corpora/raw-text/wikipedia.jsonl corpora/raw-text/wikipedia-long.jsonl corpora/raw-text/onestopenglish.jsonl
    corpora/raw-text/sotu.jsonl corpora/raw-text/litbank-novels.jsonl corpora/raw-text/squality-stories.jsonl
    corpora/raw-text/fairytaleqa.jsonl corpora/raw-text/topical-chat.jsonl
  teacher: accurate
  words: 600000
  # For `label-more` and `label-anew`.
  articles: corpora/raw-text/wikipedia.jsonl
  more_text: >-
    corpora/raw-text/wikipedia-long.jsonl corpora/raw-text/onestopenglish.jsonl corpora/raw-text/sotu.jsonl
    corpora/raw-text/litbank-novels.jsonl corpora/raw-text/squality-stories.jsonl corpora/raw-text/fairytaleqa.jsonl
    corpora/raw-text/topical-chat.jsonl corpora/raw-text/qmsum-ami.jsonl
  # For the `approaches` workflow: the steps of each seed and ablation of the 2017 model, and of its one long run.
  lee_steps: 4000
  lee_long_steps: 8000
  # For `train-litbank` and `teach-litbank`. `novels` is unlabelled fiction, which `fetch` can't get.
  litbank: >-
    configs/finetune.cfg --paths.train corpus/litbank-train.spacy --paths.dev corpus/litbank-dev.spacy
    --components.e2e_coref.singletons true --corpora.train.excerpt_words [350,600,900]
  novels: corpora/raw-text/litbank-novels.jsonl
  # For the `ingredients` workflow.
  short: configs/fast.cfg --training.max_steps 600 --training.eval_frequency 600 --paths.dev corpus/gum-dev.spacy
  # What most runs train on and are scored on.
  ontogum: --paths.train corpus/gum-train.spacy --paths.dev corpus/gum-dev.spacy

directories: [assets, configs, corpus, runs]

workflows:
  train: [convert-sample, train-sample, evaluate-sample]
  own: [check-own, train-own, package-own]
  ontogum: [fetch, prepare, train-ontogum]
  litbank: [fetch, prepare, train-litbank]
  ontonotes: [train-ontonotes]
  accurate: [fetch, prepare, train-accurate, bundle-accurate]
  fast: [fetch, prepare, train-fast, label, distil, label-more, distil-more, label-anew, distil-anew, bundle-fast]
  ingredients: [fetch, prepare, weigh-ingredients]
  dutch: [prepare-dutch, train-dutch]
  approaches: [fetch, prepare, train-pipeline-models, train-lee2017, ablate-lee2017, score-approaches]

commands:
  - name: convert-sample
    help: Convert the sample corpus to spaCy's format
    script:
      - python -m spacy_e2e_coref convert assets/train.jsonl corpus/sample-train.spacy
      - python -m spacy_e2e_coref convert assets/dev.jsonl corpus/sample-dev.spacy
    deps: [assets/train.jsonl, assets/dev.jsonl]
    outputs: [corpus/sample-train.spacy, corpus/sample-dev.spacy]

  - name: train-sample
    help: Fine-tune the bundled model on the sample, which needs no network
    script:
      - >-
        python -m spacy train configs/finetune.cfg --output runs/sample --gpu-id ${vars.gpu}
        --paths.train corpus/sample-train.spacy --paths.dev corpus/sample-dev.spacy
        --training.max_steps 20 --training.eval_frequency 10

  - name: evaluate-sample
    help: Score that model
    script:
      - python -m spacy_e2e_coref evaluate --key assets/dev.jsonl --model runs/sample/model-best

  - name: check-own
    help: Report on your corpus
    script:
      - python -m spacy_e2e_coref check "${vars.train}" "${vars.dev}" --lang ${vars.lang}

  - name: train-own
    help: Train on your corpus, then tune and calibrate
    script:
      - >-
        python -m spacy train "${vars.config}" --output runs/own --gpu-id ${vars.gpu} --nlp.lang ${vars.lang}
        --paths.train "${vars.train}" --paths.dev "${vars.dev}" --paths.resume runs/own.state
      - python -m spacy_e2e_coref tune runs/own/model-best "${vars.dev}"

  - name: package-own
    help: Build a wheel of your pipeline in runs/
    script:
      - python -m spacy package runs/own/model-best runs --name coref --build wheel --force

  - name: fetch
    help: Get the public corpora
    script:
      - python -m spacy_e2e_coref fetch gum litbank tne gap --output "${vars.corpora}" --archives "${vars.archives}"

  - name: prepare
    help: Split and convert them
    script:
      - python -m spacy_e2e_coref prepare gum "${vars.corpora}/gum" corpus
      - python -m spacy_e2e_coref prepare litbank "${vars.corpora}/litbank" corpus
      - python -m spacy_e2e_coref prepare tne "${vars.corpora}/tne" corpus
      - python -m spacy_e2e_coref prepare gap "${vars.corpora}/gap" corpus
    outputs: [corpus/gum-train.spacy, corpus/litbank-partial.spacy, corpus/tne-partial.spacy, corpus/gap-partial.spacy]

  - name: train-ontogum
    help: Train the fast model's shape on OntoGUM and generated texts alone
    script:
      - >-
        python -m spacy train configs/fast.cfg --output runs/ontogum --gpu-id ${vars.gpu}
        ${vars.ontogum} --paths.resume runs/ontogum.state

  - name: train-litbank
    help: Fine-tune the bundled model on LitBank's fold 0, with singletons
    script:
      - >-
        python -m spacy train ${vars.litbank} --output runs/litbank --gpu-id ${vars.gpu} --paths.resume runs/litbank.state
        --corpora.train.augmentation '{"swap_genders": 0.4, "swap_names": 0.3}'
        --components.e2e_coref.model.encoder '{"window": 160, "context": 40}'
      - python -m spacy_e2e_coref tune runs/litbank/model-best corpus/litbank-dev.spacy

  - name: teach-litbank
    help: Fine-tune the accurate model on it, and let that teach the fast one on more novels
    script:
      - >-
        python -m spacy train ${vars.litbank} --output runs/litbank-accurate --gpu-id ${vars.gpu}
        --paths.resume runs/litbank-accurate.state --components.e2e_coref.model.source accurate
        --corpora.train.augmentation '{"swap_genders": 0.4, "swap_names": 0.3}'
        --training.max_steps 700 --training.eval_frequency 700 --training.optimizer.learn_rate.initial_rate 0.001
      - python -m spacy_e2e_coref tune runs/litbank-accurate/model-last corpus/litbank-dev.spacy
      - >-
        python -m spacy_e2e_coref label ${vars.novels} --output corpus/litbank-labelled
        --model runs/litbank-accurate/model-last --words 300000
      - >-
        python -m spacy train ${vars.litbank} --output runs/litbank-taught --gpu-id ${vars.gpu}
        --paths.resume runs/litbank-taught.state --corpora.train.extra '{"corpus/litbank-labelled": 1.5}'
        --corpora.train.augmentation '{"swap_genders": 0.4, "swap_names": 0.3}'
        --components.e2e_coref.model.encoder '{"window": 160, "context": 40}'
        --training.max_steps 2500 --training.eval_frequency 2500 --training.optimizer.learn_rate.initial_rate 0.001
      - python -m spacy_e2e_coref tune runs/litbank-taught/model-last corpus/litbank-dev.spacy

  - name: train-ontonotes
    help: Train the accurate model's shape on your copy of OntoNotes
    script:
      - python -m spacy_e2e_coref convert "${vars.ontonotes}/train" corpus/ontonotes-train.spacy
      - python -m spacy_e2e_coref convert "${vars.ontonotes}/development" corpus/ontonotes-dev.spacy
      - >-
        python -m spacy train configs/accurate.cfg --output runs/ontonotes --gpu-id ${vars.gpu}
        --paths.train corpus/ontonotes-train.spacy --paths.dev corpus/ontonotes-dev.spacy
        --paths.resume runs/ontonotes.state --training.max_steps 40000 --training.eval_frequency 4000

  - name: train-accurate
    help: Train the bundled "accurate" model
    script:
      - >-
        python -m spacy train configs/accurate.cfg --output runs/accurate --gpu-id ${vars.gpu}
        ${vars.ontogum} --paths.resume runs/accurate.state
        --corpora.train.extra '{"generated": 0.25, "corpus/litbank-partial.spacy": 0.2,
        "corpus/tne-partial.spacy": 0.15, "corpus/gap-partial.spacy": 0.25}'
      # A copy of that state goes on, under a longer schedule and with more of GAP and of generated texts.
      - >-
        python -c "import os, shutil;
        os.path.exists('runs/accurate2.state') or shutil.copy('runs/accurate.state', 'runs/accurate2.state')"
      - >-
        python -m spacy train configs/accurate.cfg --output runs/accurate2 --gpu-id ${vars.gpu}
        ${vars.ontogum} --paths.resume runs/accurate2.state
        --training.max_steps 5800 --training.eval_frequency 2900 --training.optimizer.learn_rate.initial_rate 0.0013
        --corpora.train.extra '{"generated": 0.35, "corpus/litbank-partial.spacy": 0.15,
        "corpus/tne-partial.spacy": 0.15, "corpus/gap-partial.spacy": 0.45}'

  - name: bundle-accurate
    help: Tune it, and put its adapters in the package
    script:
      - >-
        python -m spacy_e2e_coref tune runs/accurate2/model-last corpus/gum-dev.spacy
        --bundle spacy_e2e_coref/weights/accurate --state runs/accurate2.state
      # Once more, on the rounded adapters as they ship.
      - python -m spacy_e2e_coref tune spacy_e2e_coref/weights/accurate corpus/gum-dev.spacy

  - name: train-fast
    help: Train the first stage of the bundled "fast" model
    script:
      - >-
        python -m spacy train configs/fast.cfg --output runs/fast --gpu-id ${vars.gpu}
        ${vars.ontogum} --paths.resume runs/fast.state
        --corpora.train.extra '{"generated": 0.35, "corpus/litbank-partial.spacy": 0.35,
        "corpus/tne-partial.spacy": 0.5, "corpus/gap-partial.spacy": 0.35}'

  - name: label
    help: Label plain text with the teacher
    script:
      - >-
        python -m spacy_e2e_coref label ${vars.text} --output corpus/labelled/first
        --model ${vars.teacher} --words ${vars.words}

  - name: distil
    help: Train the second stage, with that text
    script:
      - >-
        python -m spacy train configs/distil.cfg --output runs/distil --gpu-id ${vars.gpu}
        --components.e2e_coref.model.source runs/fast/model-last
        --paths.train corpus/labelled/first --paths.dev corpus/gum-dev.spacy --paths.resume runs/distil.state
        --corpora.train.extra '{"corpus/gum-train.spacy": 0.3, "generated": 0.22, "corpus/gap-partial.spacy": 0.15}'

  - name: label-more
    help: Label more, with a larger share of encyclopaedia articles
    script:
      - >-
        python -m spacy_e2e_coref label ${vars.articles} --output corpus/labelled/wikipedia
        --model ${vars.teacher} --words 350000
      - >-
        python -m spacy_e2e_coref label ${vars.more_text} --output corpus/labelled/mixed
        --model ${vars.teacher} --words 500000

  - name: distil-more
    help: Train the third stage, with all of that text
    script:
      - >-
        python -m spacy train configs/distil.cfg --output runs/distil2 --gpu-id ${vars.gpu}
        --components.e2e_coref.model.source runs/distil/model-last
        --paths.train corpus/labelled --paths.dev corpus/gum-dev.spacy --paths.resume runs/distil2.state
        --training.max_steps 6000 --training.eval_frequency 2000 --training.batcher.size 800
        --training.optimizer.learn_rate.initial_rate 0.001
        --corpora.train.extra '{"corpus/gum-train.spacy": 0.2, "generated": 0.22, "corpus/gap-partial.spacy": 0.12}'

  - name: label-anew
    help: Label a larger set, with more passages about people, and the texts of the partly labelled corpora
    script:
      - >-
        python -m spacy_e2e_coref label ${vars.articles} --output corpus/labelled-anew/people
        --model ${vars.teacher} --words 600000 --matching '\b([Ss]he|[Hh]e)\b'
      - python -m spacy_e2e_coref convert corpus/gap-partial.spacy corpus/gap-text.jsonl
      - python -m spacy_e2e_coref convert corpus/tne-partial.spacy corpus/tne-text.jsonl
      - >-
        python -m spacy_e2e_coref label corpus/gap-text.jsonl corpus/tne-text.jsonl --output corpus/labelled-anew/partial
        --model ${vars.teacher} --words 380000
      - >-
        python -m spacy_e2e_coref label ${vars.articles} ${vars.more_text} --output corpus/labelled-anew/mixed
        --model ${vars.teacher} --words 1300000

  - name: distil-anew
    help: Train the last two stages on that set, the second gently
    script:
      - >-
        python -m spacy train configs/distil.cfg --output runs/distil3 --gpu-id ${vars.gpu}
        --components.e2e_coref.model.source runs/distil2/model-last
        --paths.train corpus/labelled-anew --paths.dev corpus/gum-dev.spacy --paths.resume runs/distil3.state
        --training.max_steps 14000 --training.eval_frequency 2000 --training.batcher.size 800
        --training.optimizer.learn_rate.initial_rate 0.001
        --corpora.train.extra '{"corpus/gum-train.spacy": 0.18, "generated": 0.2, "corpus/gap-partial.spacy": 0.1}'
      - >-
        python -m spacy train configs/distil.cfg --output runs/distil4 --gpu-id ${vars.gpu}
        --components.e2e_coref.model.source runs/distil3/model-last --system.seed 1
        --paths.train corpus/labelled-anew --paths.dev corpus/gum-dev.spacy --paths.resume runs/distil4.state
        --training.max_steps 2000 --training.eval_frequency 2000 --training.batcher.size 1000
        --training.optimizer.learn_rate.initial_rate 0.0003
        --corpora.train.extra '{"corpus/gum-train.spacy": 0.2, "generated": 0.22, "corpus/gap-partial.spacy": 0.12}'

  - name: bundle-fast
    help: Tune it, and put it in the package
    script:
      - python -m spacy_e2e_coref tune runs/distil4/model-last corpus/gum-dev.spacy --bundle spacy_e2e_coref/weights/fast

  - name: weigh-ingredients
    help: Add one ingredient of training at a time, in short runs of the fast model's shape
    script:
      - >-
        python -m spacy train ${vars.short} --output runs/ingredients/1-links --paths.train corpus/gum-plain.spacy
        --corpora.train.extra '{}' --corpora.train.augmentation '{}'
      - >-
        python -m spacy train ${vars.short} --output runs/ingredients/2-side-tasks --paths.train corpus/gum-train.spacy
        --corpora.train.extra '{}' --corpora.train.augmentation '{}'
      - >-
        python -m spacy train ${vars.short} --output runs/ingredients/3-augmented --paths.train corpus/gum-train.spacy
        --corpora.train.extra '{}'
      - >-
        python -m spacy train ${vars.short} --output runs/ingredients/4-generated --paths.train corpus/gum-train.spacy
        --corpora.train.extra '{"generated": 0.35}'
      - >-
        python -m spacy train ${vars.short} --output runs/ingredients/5-partial --paths.train corpus/gum-train.spacy
        --corpora.train.extra '{"generated": 0.35, "corpus/litbank-partial.spacy": 0.15,
        "corpus/tne-partial.spacy": 0.15, "corpus/gap-partial.spacy": 0.45}'
      - >-
        python benchmarks/approaches.py corpus/gum-dev.spacy "${vars.corpora}/gap/gap-validation.tsv"
        --runs runs/ingredients --tune corpus/gum-dev.spacy

  - name: prepare-dutch
    help: Get OpenBoek, and split it by author
    script:
      - python -m spacy_e2e_coref fetch openboek --output "${vars.corpora}" --archives "${vars.archives}"
      - python -m spacy_e2e_coref prepare openboek "${vars.corpora}/openboek" corpus

  - name: train-dutch
    help: Train a Dutch model from a multilingual encoder, and score it beside string matching
    script:
      - >-
        python -m spacy train configs/encoder.cfg --output runs/dutch --gpu-id ${vars.gpu} --nlp.lang nl
        --paths.train corpus/openboek-train.spacy --paths.dev corpus/openboek-dev.spacy --paths.resume runs/dutch.state
        --components.e2e_coref.singletons true --components.e2e_coref.model.encoder.name FacebookAI/xlm-roberta-base
        --components.e2e_coref.model.encoder.layers 8 --components.e2e_coref.model.encoder.adapter_rank 16
        --components.e2e_coref.model.encoder.learn_rate_factor 0.7 --components.e2e_coref.model.encoder.window 400
        --training.max_steps 1500 --training.eval_frequency 500
      - python -m spacy_e2e_coref tune runs/dutch/model-best corpus/openboek-dev.spacy
      - python benchmarks/string_match.py corpus/openboek-test.spacy runs/dutch/model-best

  - name: train-pipeline-models
    help: Build the rules, and train the models that take their mentions from a parser
    script:
      - python -m spacy assemble configs/rules.cfg runs/approaches/rules/model-best
      - >-
        python -m spacy train configs/mention_pair.cfg ${vars.ontogum} --output runs/approaches/mention_pair-features
        --paths.resume runs/mention_pair-features.state --components.e2e_coref.model.scorer features
      - >-
        python -m spacy train configs/mention_pair.cfg ${vars.ontogum} --output runs/approaches/mention_pair-feedforward
        --paths.resume runs/mention_pair-feedforward.state --components.e2e_coref.model.scorer feedforward
      - >-
        python -m spacy train configs/mention_ranking.cfg ${vars.ontogum} --output runs/approaches/mention_ranking-features
        --paths.resume runs/mention_ranking-features.state --components.e2e_coref.model.scorer features
      - >-
        python -m spacy train configs/mention_ranking.cfg ${vars.ontogum} --output runs/approaches/mention_ranking-feedforward
        --paths.resume runs/mention_ranking-feedforward.state --components.e2e_coref.model.scorer feedforward
      - >-
        python -m spacy train configs/entity_clustering.cfg ${vars.ontogum} --output runs/approaches/entity_clustering-features
        --paths.resume runs/entity_clustering-features.state --components.e2e_coref.model.scorer features

  - name: train-lee2017
    help: Train the 2017 model with three seeds, average them, and go on with the first
    script:
      - >-
        python -m spacy train configs/lee2017.cfg ${vars.ontogum} --output runs/approaches/lee2017-0
        --paths.resume runs/lee2017-0.state --training.max_steps ${vars.lee_steps} --system.seed 0
      - >-
        python -m spacy train configs/lee2017.cfg ${vars.ontogum} --output runs/approaches/lee2017-1
        --paths.resume runs/lee2017-1.state --training.max_steps ${vars.lee_steps} --system.seed 1
      - >-
        python -m spacy train configs/lee2017.cfg ${vars.ontogum} --output runs/approaches/lee2017-2
        --paths.resume runs/lee2017-2.state --training.max_steps ${vars.lee_steps} --system.seed 2
      - >-
        python -m spacy assemble configs/ensemble.cfg runs/approaches/lee2017-ensemble/model-best
        --paths.vectors en_core_web_lg --paths.members '["runs/approaches/lee2017-0/model-best",
        "runs/approaches/lee2017-1/model-best", "runs/approaches/lee2017-2/model-best"]'
      - >-
        python -c "import os, shutil;
        os.path.exists('runs/lee2017-long.state') or shutil.copy('runs/lee2017-0.state', 'runs/lee2017-long.state')"
      - >-
        python -m spacy train configs/lee2017.cfg ${vars.ontogum} --output runs/approaches/lee2017-long
        --paths.resume runs/lee2017-long.state --training.max_steps ${vars.lee_long_steps}

  - name: ablate-lee2017
    help: Train it without one part at a time
    script:
      - >-
        python -m spacy train configs/lee2017.cfg ${vars.ontogum} --output runs/approaches/no-distance_and_width
        --paths.resume runs/no-distance_and_width.state --training.max_steps ${vars.lee_steps}
        --components.e2e_coref.model.settings.distance_and_width false
      - >-
        python -m spacy train configs/lee2017.cfg ${vars.ontogum} --output runs/approaches/no-head_attention
        --paths.resume runs/no-head_attention.state --training.max_steps ${vars.lee_steps}
        --components.e2e_coref.model.settings.head_attention false
      - >-
        python -m spacy train configs/lee2017.cfg ${vars.ontogum} --output runs/approaches/no-characters
        --paths.resume runs/no-characters.state --training.max_steps ${vars.lee_steps}
        --components.e2e_coref.model.settings.characters false

  - name: score-approaches
    help: Tune each of them on dev, score them all on test, and analyse the 2017 model
    script:
      - >-
        python benchmarks/approaches.py corpus/gum-test.spacy "${vars.corpora}/gap/gap-validation.tsv"
        --runs runs/approaches --tune corpus/gum-dev.spacy --models fast accurate
      - >-
        python -m spacy_e2e_coref analyse corpus/gum-dev.spacy --model runs/approaches/lee2017-long/model-best
        --output runs/analysis.html
