use super::digit;

const COMMAS: [char; 6] = [',', ';', '、', '،', '，', '；'];
const BULLETS: [char; 9] = ['-', '–', '—', '•', '・', '･', '·', '●', '◦'];

/// These part two names wherever they stand.
const ANDS: [&str; 2] = [" and ", " & "];

/// These do so only before a list's last name, since they are also found inside names.
const LAST_ANDS: [&str; 5] = [" y ", " e ", " et ", " und ", " و "];

/// The names in a pasted list: on lines, in a spreadsheet's cells, between commas or either side of
/// an "and", with or without bullets or numbers.
pub fn names_in(text: &str) -> Vec<String> {
    let cells = text.lines().flat_map(|line| {
        let has_columns = line.trim().contains('\t');
        line.split('\t').filter(move |cell| {
            !(has_columns && is_number(cell.trim().trim_end_matches(['.', ')'])))
        })
    });
    let names = cells.flat_map(|cell| names_in_cell(without_marker(cell.trim())));
    names
        .map(|name| without_marker(name.trim()).trim().to_owned())
        .filter(|name| !name.is_empty())
        .collect()
}

fn names_in_cell(cell: &str) -> Vec<String> {
    let mut items: Vec<String> = Vec::new();
    for item in cell.split(COMMAS).filter(|item| !item.trim().is_empty()) {
        // "Smith, J." and "Sam, Jr." are one name each.
        let is_ending = item.trim().ends_with('.') && item.trim().chars().count() <= 3;
        match items.last_mut() {
            Some(name) if is_ending => *name = format!("{name},{item}"),
            _ => items.push(item.to_owned()),
        }
    }
    let last = items.len().saturating_sub(1);
    let part = |(at, item): (usize, &String)| {
        let ands = ANDS.iter().chain(LAST_ANDS.iter().filter(|_| at == last && at > 0));
        let spaced = if at > 0 { format!(" {}", item.trim()) } else { item.clone() };
        let parted = ands.fold(spaced, |text, and| text.replace(and, "\n"));
        parted.lines().map(str::to_owned).collect::<Vec<_>>()
    };
    items.iter().enumerate().flat_map(part).collect()
}

fn is_number(text: &str) -> bool {
    text.chars().all(|letter| digit(letter).is_some())
}

fn without_marker(line: &str) -> &str {
    let is_digit = |c| digit(c).is_some();
    let number = line.strip_prefix(['(', '（']).unwrap_or(line);
    let after_number = number
        .strip_prefix(is_digit)
        .and_then(|rest| {
            let rest = rest.trim_start_matches(is_digit);
            let after_dash = rest
                .trim_start()
                .strip_prefix(['-', '–', '—', ':'])
                .filter(|it| it.starts_with(' '));
            rest.strip_prefix(['.', ')', '．', '）', '、']).or(after_dash)
        })
        // "3.14" is a name.
        .filter(|rest| !rest.starts_with(is_digit));
    after_number.or(line.strip_prefix(BULLETS)).or(line.strip_prefix("* ")).unwrap_or(line)
}
