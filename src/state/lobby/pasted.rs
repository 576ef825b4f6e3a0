/// The names in a pasted list: one to a line or a spreadsheet's cell, or else between commas, with
/// or without bullets or numbers.
pub fn names_in(text: &str) -> Vec<String> {
    let separators: &[char] =
        if text.trim().contains(['\n', '\t']) { &['\n', '\t'] } else { &[',', ';', '、', '،'] };
    let names = text.split(separators).map(without_bullet);
    names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

fn without_bullet(line: &str) -> &str {
    let is_bullet = |word: &str| match word.trim_start_matches(|c: char| c.is_ascii_digit()) {
        "." | ")" => word.len() > 1,
        _ => matches!(word, "-" | "*" | "•"),
    };
    match line.trim().split_once(' ') {
        Some((first, rest)) if is_bullet(first) => rest.trim(),
        _ => line.trim(),
    }
}
