//! Codes as people type and paste them.

use game_logic::UnicodeTables;

use crate::{Code, CodeError};

fn find(text: &str) -> Result<String, CodeError> {
    Code::find(text, &UnicodeTables).map(|code| code.to_string())
}

#[test]
fn a_code_is_read_however_it_is_typed() {
    for text in [
        " abcd–ef04 1k1n\n",
        "ABCDEFo4iKLN",
        "ＡＢＣＤ－ＥＦ０４－１Ｋ１Ｎ",
        "ABCDーEF04ー1K1N",
        "ａｂｃｄｰｅｆ０４\u{3000}１ｋ１ｎ",
        "ABCD-EF٠٤-١K١N",
        "ABCD_EF۰۴_۱K۱N",
        "A B C D E F 0 4 1 K 1 N",
    ] {
        assert_eq!(find(text).as_deref(), Ok("ABCD-EF04-1K1N"), "{text}");
    }
}

#[test]
fn a_code_is_found_in_a_link_a_sentence_or_a_chat_apps_leftovers() {
    for text in [
        "https://example.org/game/#CODE",
        "https://last-game-here.example/party2026abc/?lang=es#CODE",
        "https://example.org/%23CODE",
        "<https://example.org/#CODE>.",
        "[join](https://example.org/#CODE)",
        "https://example.org/#CODE?utm_source=chat&fbclid=abcdefgh1234",
        "https://example.org/#CODE%20see%20there",
        "#CODE",
        "\"CODE\"",
        "*CODE*",
        "\u{200E}\u{2068}CODE\u{2069}\u{FEFF}",
        "Join my room! The code is CODE, see you there",
        "[21:04, 12/29/2026] Sam: CODE #lastonestand",
        "コードはCODEです。",
        "الرمز هو \u{61C}CODE،",
    ] {
        for code in ["ABCD-EFGH-JKMN", "4TZ9-0803-B2ZV"] {
            assert_eq!(find(&text.replace("CODE", code)).as_deref(), Ok(code), "{text}");
        }
    }
    for text in [
        "it is 4tz90803b2zv, congratulate me",
        "it is 4TZ9 0803 B2ZV!",
        "it is 4TZ9-\u{200B}0803-\u{AD}B2ZV!",
        "https://example.org/#4TZ90803B2ZV",
    ] {
        assert_eq!(find(text).as_deref(), Ok("4TZ9-0803-B2ZV"), "{text}");
    }
}

#[test]
fn what_is_not_a_code_says_why() {
    for (text, error) in [
        ("", CodeError::Length),
        ("ABCD-EFGH-JKM", CodeError::Length),
        ("ABCD-EFGH-JKMNP", CodeError::Length),
        ("https://party2026abc.example/#ABCD-EFGH-JK", CodeError::Length),
        ("ABCD-EFGH-JKMu", CodeError::Character('U')),
        ("see the neighborhood", CodeError::Length),
    ] {
        assert_eq!(find(text), Err(error), "{text}");
    }
}
