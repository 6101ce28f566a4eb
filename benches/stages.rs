//! One benchmark for each stage. See README.md.

use std::{hint::black_box, path::Path, sync::Arc, time::Duration};

use criterion::{BatchSize, Criterion, Throughput};
use tidings::{ConceptModel, Method, Summarizer};
use tidings_eval::References;
use tidings_formats::{Input, Options, Topic, disk};
use tidings_kmeans::{Medoids, Rule, ndarray::Array2};
use tidings_select::{
    choose::{Coverage, Item},
    concept::{Background, Concepts, Salience},
};
use tidings_similarity::{CbseasAnalysis, CbseasParameters, Idf, TermMatrix};
use tidings_text::{Corpus, Document, Language, Sentence, SentenceId, tagger};
use tidings_update::{History, Judge, LexicalJudge, Novelty};

const WORDS: usize = 100;
const CLUSTERS: usize = 10;

fn main() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread();
    pool.build_global().expect("the first use of rayon");
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../fixtures");
    let topics = disk::load_data_set(fixtures).expect("the fixtures");
    let story = topics.iter().find(|topic| topic.id == "ferry").expect("the ferry story");
    let [known, new] = [0, 1].map(|batch| analyse(story.batches[batch].documents.clone()));

    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .sample_size(30)
        .configure_from_args();
    reading(&mut criterion, new.documents());
    analysis(&mut criterion, &topics);
    similarity(&mut criterion, &new);
    clustering(&mut criterion, &new);
    comparing(&mut criterion, known.documents(), new.documents());
    judging(&mut criterion, &Arc::new(known), &new);
    coverage(&mut criterion, &new);
    methods(&mut criterion, story);
    rouge(&mut criterion, story);
    criterion.final_summary();
}

fn analyse(documents: Vec<Document>) -> Corpus {
    Corpus::new(documents, None).expect("a small batch")
}

fn reading(criterion: &mut Criterion, documents: &[Document]) {
    let each = |write: fn(&Document) -> String| documents.iter().map(write).collect::<String>();
    let mut table = csv::Writer::from_writer(b"id,text\n".to_vec());
    documents.iter().try_for_each(|d| table.write_record([&d.id, &d.text])).expect("a row");
    let sgml = |Document { id, text, .. }: &Document| {
        format!("<DOC>\n<DOCNO>{id}</DOCNO>\n<TEXT>\n{text}\n</TEXT>\n</DOC>\n")
    };
    let inputs = [
        ("txt", each(|d| format!("{}\n\n", d.text)).into_bytes()),
        ("md", each(|d| format!("## {}\n\n{}\n\n", d.id, d.text)).into_bytes()),
        ("jsonl", each(|d| serde_json::to_string(d).expect("JSON") + "\n").into_bytes()),
        ("csv", table.into_inner().expect("a table")),
        ("sgml", each(sgml).into_bytes()),
    ];
    let (mut group, options) = (criterion.benchmark_group("read"), Options::default());
    for (extension, bytes) in inputs {
        let name = format!("news.{extension}");
        group.throughput(Throughput::Bytes(bytes.len() as u64)).bench_function(extension, |b| {
            b.iter(|| Input::new(&name).read(black_box(&bytes), &options).expect("documents"));
        });
    }
}

fn analysis(criterion: &mut Criterion, topics: &[Topic]) {
    let mut group = criterion.benchmark_group("analysis");
    for topic in topics {
        let documents = &topic.batches[1].documents;
        let bytes = documents.iter().map(|document| document.text.len() as u64).sum();
        group.throughput(Throughput::Bytes(bytes)).bench_function(&topic.id, |b| {
            b.iter_batched(|| documents.clone(), analyse, BatchSize::LargeInput);
        });
    }
}

fn similarity(criterion: &mut Criterion, corpus: &Corpus) {
    criterion.bench_function("tagging", |b| {
        b.iter(|| corpus.sentences().map(|s| tagger::tag(s.text())).collect::<Vec<_>>());
    });
    criterion.bench_function("term-matrix", |b| b.iter(|| term_matrix(black_box(corpus))));
    let parameters = CbseasParameters::default();
    criterion.bench_function("cbseas-similarity", |b| {
        b.iter(|| {
            let analysis = CbseasAnalysis::new(corpus.sentences(), None, parameters.threshold);
            let similarity = analysis.similarity(&parameters);
            (0..analysis.len()).map(|row| similarity.row(row)).collect::<Vec<_>>()
        });
    });
}

fn term_matrix(corpus: &Corpus) -> TermMatrix {
    TermMatrix::new(corpus, &Idf::Sentences.weights(corpus))
}

fn clustering(criterion: &mut Criterion, corpus: &Corpus) {
    let (matrix, count) = (term_matrix(corpus), corpus.sentences().len());
    let cosine = |(a, b)| matrix.cosine(SentenceId(a as u32), SentenceId(b as u32));
    let cosines = Array2::from_shape_fn((count, count), cosine);
    let mut group = criterion.benchmark_group("k-medoids");
    for (name, rule) in [("farthest", Rule::Farthest), ("gain", Rule::Gain), ("swap", Rule::Swap)] {
        group.bench_function(name, |b| {
            b.iter(|| {
                let mut medoids =
                    Medoids::from_similarities(cosines.view(), rule).expect("cosines");
                black_box(medoids.grow_to(CLUSTERS));
            });
        });
    }
}

fn judging(criterion: &mut Criterion, known: &Arc<Corpus>, new: &Corpus) {
    let history = || {
        let mut history = History::new();
        history.push(Arc::clone(known), None);
        history
    };
    let mut group = criterion.benchmark_group("judge");
    group.throughput(Throughput::Elements(new.sentences().len() as u64));
    group.bench_function("with-search", |b| {
        b.iter(|| {
            let history = history();
            let novelty = Novelty::new(&history);
            new.sentences().map(|sentence| novelty.judge(sentence)).collect::<Vec<_>>()
        });
    });
    let history = history();
    let novelty = Novelty::new(&history);
    let case = |sentence| novelty.case(sentence, &novelty.nearest(sentence));
    let cases: Vec<_> = new.sentences().map(Into::into).map(case).collect();
    group.bench_function("alone", |b| b.iter(|| LexicalJudge.judge(black_box(&cases))));
}

fn comparing(criterion: &mut Criterion, known: &[Document], new: &[Document]) {
    let summarizer = Summarizer::default();
    criterion.bench_function("mark", |b| b.iter(|| summarizer.mark(known, new).expect("marks")));
    let edit = |old: &Document| Document::new(&old.id, old.text.replace(" said", " says"));
    let edited: Vec<Document> = new.iter().map(edit).collect();
    let mut group = criterion.benchmark_group("diff");
    for (name, other) in [("edited", &edited[..]), ("unrelated", known)] {
        group.bench_function(name, |b| b.iter(|| tidings::diff(black_box(other), new)));
    }
}

fn coverage(criterion: &mut Criterion, corpus: &Corpus) {
    let model = ConceptModel::default();
    let query = vec![0.0; corpus.terms().len()];
    let background = Background { query: &query, known_share: None, words: WORDS };
    let ids: Vec<SentenceId> = corpus.sentences().map(|sentence| sentence.id()).collect();
    let weigh = || {
        let salience = Salience::new(corpus, background);
        let concepts = Concepts::new(corpus, &ids, &salience, background);
        (model.weights(&concepts), concepts)
    };
    criterion.bench_function("concepts", |b| b.iter(weigh));

    let (weights, concepts) = weigh();
    let item = |sentence: Sentence<'_>| Item {
        concepts: concepts.of_sentence(sentence.id()).to_vec(),
        cost: sentence.word_count(),
        ..Item::default()
    };
    criterion.bench_function("coverage-search", |b| {
        let solve = |items| Coverage::new(&weights, items).solve(WORDS);
        b.iter_batched(|| corpus.sentences().map(item).collect(), solve, BatchSize::LargeInput);
    });
}

fn update(story: &Topic, method: Method) -> impl Fn() -> tidings::Summary {
    let builder =
        Summarizer::builder().method(method).query(story.full_query().unwrap_or_default());
    let summarizer = builder.build().expect("the default budget");
    let [known, new] = [0, 1].map(|batch| &story.batches[batch].documents);
    move || summarizer.update(known, new).expect("a small batch")
}

fn methods(criterion: &mut Criterion, story: &Topic) {
    let mut group = criterion.benchmark_group("method");
    for method in Method::all() {
        group.bench_function(method.name(), |b| b.iter(update(story, method)));
    }
}

fn rouge(criterion: &mut Criterion, story: &Topic) {
    let (summary, texts) =
        (update(story, Method::default())().text(), &story.batches[1].references);
    criterion.bench_function("rouge", |b| {
        b.iter(|| {
            let references = References::new(texts, Language::ENGLISH, Some(WORDS));
            references.and_then(|references| references.jackknifed(&summary)).expect("scores")
        });
    });
}
