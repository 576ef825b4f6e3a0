use super::digit;

const COMMAS: [char; 6] = [',', ';', '、', '،', '，', '；'];
const BULLETS: [char; 9] = ['-', '–', '—', '•', '・', '･', '·', '●', '◦'];

/// The names in a pasted list: one to a line or a spreadsheet's cell, or else between commas, with
/// or without bullets or numbers.
pub fn names_in(text: &str) -> Vec<String> {
    let cells = text.trim().split(['\n', '\t']).map(|it| it.trim().trim_end_matches(COMMAS));
    // Among lines, one comma may be part of a name, as in "Smith, J.".
    let has_runs =
        cells.clone().count() == 1 || cells.clone().any(|it| it.matches(COMMAS).count() > 1);
    let names = cells.flat_map(|it| it.split(move |c| has_runs && COMMAS.contains(&c)));
    let names = names.map(|it| without_marker(it.trim()).trim());
    names.filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

fn without_marker(line: &str) -> &str {
    let is_digit = |c| digit(c).is_some();
    let number = line.strip_prefix(['(', '（']).unwrap_or(line);
    let after_number = number
        .strip_prefix(is_digit)
        .and_then(|rest| {
            rest.trim_start_matches(is_digit).strip_prefix(['.', ')', '．', '）', '、'])
        })
        // "3.14" is a name.
        .filter(|rest| !rest.starts_with(is_digit));
    after_number.or(line.strip_prefix(BULLETS)).or(line.strip_prefix("* ")).unwrap_or(line)
}
