//! A question as a form. Without its script it is a question with a folded answer.

use anyhow::Result;
use html_escape::encode_double_quoted_attribute as attribute;
use questions::{Answer, Choice, Question};
use serde_json::json;

use super::{drawn, folded};
use crate::document::Document;
use crate::page::Page;

pub fn html(page: &mut Page, number: &str, question: &Question) -> Result<String> {
    let id = format!("question-{}", number.replace('.', "-"));
    let (key, fields, answer) = match &question.answer {
        Answer::Numbers { form, right, slips } => (
            json!({
                "numbers": right,
                "names": names(form, right.len()),
                "slips": slips,
                "tolerance": Answer::TOLERANCE,
            }),
            typed(form),
            numbers(right),
        ),
        Answer::Bits(bits) => (json!({"bits": bits}), typed("bits"), bits.clone()),
        Answer::Choice { choices, right } => {
            let retorts: Vec<_> = choices.iter().map(|choice| choice.retort).collect();
            let labels: Vec<_> = choices.iter().map(|choice| choice.label).collect();
            let answer = format!("{}. {}", letter(*right), choices[*right].label);
            (
                json!({"choice": right, "labels": labels, "retorts": retorts}),
                offered(page, &id, choices)?,
                answer,
            )
        }
    };
    page.questions.push(saved_id(&question.answer));
    let mut render =
        |markdown: &str| page.html(&Document::at(&page.place.clone(), markdown));
    let prompt =
        render(&format!("<span class=\"number\">{number}</span> {}", question.prompt));
    let working = render(&format!("**Answer:** {answer}.\n\n{}", question.working));
    Ok(format!(
        "<form class=\"question\" id=\"{id}\" aria-label=\"Question {number}\" \
         data-key=\"{}\">{prompt}<div class=\"reply\">{fields}\
         <button>Check</button></div><p class=\"verdict\" role=\"status\"></p>{}</form>",
        attribute(&key.to_string()),
        folded("Answer and working", &working),
    ))
}

/// What a reader's reply is saved under. It outlasts new wording and a new place in the
/// page, but not a new answer. Readers' browsers hold these, so the form must not change.
fn saved_id(answer: &Answer) -> String {
    match answer {
        Answer::Numbers { right, .. } => spaces::format::list(right),
        Answer::Bits(bits) => bits.clone(),
        Answer::Choice { choices, right } => choices[*right].label.to_owned(),
    }
}

/// What a reader may call each number: its name in `form`, or else a coordinate's.
fn names(form: &str, count: usize) -> Vec<&str> {
    let named: Vec<_> = form.split(", ").collect();
    if named.len() == count {
        return named;
    }
    ["x", "y", "z", "w"].into_iter().take(count).collect()
}

fn numbers(right: &[f64]) -> String {
    match right {
        [one] => format!("${}$", spaces::format::short(*one)),
        _ => format!("${}$", spaces::format::list(right)),
    }
}

fn letter(n: usize) -> char {
    char::from(b'A' + n as u8)
}

fn typed(form: &str) -> String {
    format!(
        "<label class=\"typed\"><span>{form}</span><input name=\"reply\" type=\"text\" \
         autocomplete=\"off\" autocapitalize=\"off\" spellcheck=\"false\"></label>"
    )
}

fn offered(page: &mut Page, id: &str, choices: &[Choice]) -> Result<String> {
    let mut html = String::new();
    for (n, choice) in choices.iter().enumerate() {
        let shown = match &choice.picture {
            Some(image) => {
                let file = drawn(page, &format!("{id}-{n}"), || {
                    Ok(common::png::encode(image))
                })?
                .file;
                let alt = attribute(choice.label);
                format!(
                    "<img src=\"{file}\" alt=\"{alt}\" width=\"140\" height=\"140\">"
                )
            }
            None => format!("<span>{}</span>", page.inline_html(choice.label)),
        };
        html += &format!(
            "<label><input type=\"radio\" name=\"reply\" value=\"{n}\"><b>{}</b>{shown}</label>",
            letter(n)
        );
    }
    Ok(format!("<div class=\"choices\">{html}</div>"))
}
