//! The peers on crates.io, with the arguments and output of ../adapters.py.

use serde_json::{json, Value};
use std::{env, fs, time::Instant};

fn main() {
    let arguments: Vec<String> = env::args().collect();
    let records: Vec<Value> = fs::read_to_string(&arguments[2])
        .expect("a file of records")
        .lines()
        .map(|line| serde_json::from_str(line).expect("a record"))
        .collect();
    let english = summary::Summarizer::new(summary::Language::English);
    let summarize = |text: &str, share: f64| match arguments[1].as_str() {
        "lede" => lede::summarize(text, (share * text.len() as f64) as usize, lede::Mode::Default).summary,
        _ => english.summarize_ratio(text, share).join(" "),
    };
    let tasks: Vec<(&str, f64)> = records
        .iter()
        .map(|record| {
            let text = record["text"].as_str().expect("a text");
            let words = record["words"].as_f64().expect("a budget");
            (text, (words / text.split_whitespace().count() as f64).min(1.0))
        })
        .collect();
    // Regular expressions are compiled on first use.
    summarize("One sentence is here. Another one follows it. A third one ends the text. Really, it does end.", 0.6);
    let start = Instant::now();
    let summaries: Vec<String> = tasks.iter().map(|&(text, share)| summarize(text, share)).collect();
    println!("{}", json!({"seconds": start.elapsed().as_secs_f64(), "summaries": summaries}));
}
