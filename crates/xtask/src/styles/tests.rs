//! The conventions of `styles/`. These read the files as Biome formats them, and so need no parser.

use super::*;

fn files() -> Vec<(PathBuf, String)> {
    read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(FOLDER)).unwrap()
}

fn without_comments(css: &str) -> String {
    css.split("/*").map(|part| part.split_once("*/").map_or(part, |(_, rest)| rest)).collect()
}

/// Fails with whatever `find` returns for any file but the list of layers.
fn assert_none(find: impl Fn(&Path, &str) -> Vec<String>) {
    let mut faults = Vec::new();
    for (path, css) in files().iter().filter(|(path, _)| path != Path::new(LAYERS)) {
        let found = find(path, &without_comments(css));
        faults.extend(found.iter().map(|fault| format!("{}: {fault}", path.display())));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// The value of each declaration of a property, with no white space.
fn values(css: &str, property: &str) -> Vec<String> {
    let declarations = css.split([';', '{', '}']).filter_map(|part| part.split_once(':'));
    declarations
        .filter(|(name, _)| name.trim() == property)
        .map(|(_, value)| value.split_whitespace().collect())
        .collect()
}

/// The steps that the tokens define, each as `var(--text-…)`.
fn scale() -> Vec<String> {
    let (_, tokens) =
        files().into_iter().find(|(path, _)| path == Path::new("tokens.css")).unwrap();
    let names = tokens.lines().filter_map(|line| Some(line.trim().split_once(':')?.0));
    names.filter(|name| name.starts_with("--text-")).map(|name| format!("var({name})")).collect()
}

/// A step, or a size that is fitted to something and has steps for its limits.
fn is_on_scale(size: &str, scale: &[String]) -> bool {
    let is_step = |size: &str| size == "1em" || scale.iter().any(|step| step == size);
    let is_fitted = |size: &str| ["cq", "vh", "vmin", "var("].iter().any(|it| size.contains(it));
    let within = |function| size.strip_prefix(function)?.strip_suffix(')')?.split_once(',');
    if let Some((least, rest)) = within("clamp(") {
        let limited = |(fitted, most)| is_fitted(fitted) && is_step(most);
        is_step(least) && rest.rsplit_once(',').is_some_and(limited)
    } else if let Some((least, fitted)) = within("max(") {
        is_step(least) && is_fitted(fitted)
    } else {
        is_step(size) || ["inherit", "var(--drawn)"].contains(&size)
    }
}

#[test]
fn the_order_of_the_layers_comes_first_and_names_every_folder() {
    let files = files();
    let order = without_comments(&files[0].1);
    let order = order.trim().strip_prefix("@layer ").and_then(|it| it.strip_suffix(';')).unwrap();
    for (path, _) in &files[1..] {
        assert!(order.split(", ").any(|layer| layer == layer_of(path)), "{}", path.display());
    }
}

/// The name of the folder, or the file, at the top of `styles/`.
fn layer_of(path: &Path) -> &str {
    path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".css")
}

#[test]
fn every_rule_is_in_the_layer_of_its_folder() {
    assert_none(|path, css| {
        let own = format!("@layer {} {{", layer_of(path));
        let outermost =
            css.lines().filter(|line| !line.is_empty() && !line.starts_with([' ', '}']));
        outermost
            .filter(|&line| line != own && !line.starts_with("@property "))
            .map(String::from)
            .collect()
    });
}

#[test]
fn no_style_goes_through_a_test_hook() {
    assert_none(|_, css| {
        css.lines().filter(|line| line.contains("data-testid")).map(String::from).collect()
    });
}

#[test]
fn every_font_size_is_on_the_scale() {
    let scale = scale();
    assert_none(|path, css| {
        let sizes = ["font-size", "font"].into_iter().flat_map(|property| values(css, property));
        // The tokens set the size of a `rem`.
        sizes.filter(|size| layer_of(path) != "tokens" && !is_on_scale(size, &scale)).collect()
    });
}

#[test]
fn a_size_is_on_the_scale_only_if_its_limits_are() {
    let scale = ["var(--text-s)", "var(--text-l)"].map(String::from);
    for (size, expected) in [
        ("var(--text-s)", true),
        ("clamp(var(--text-s),min(4cqw,9cqh),var(--text-l))", true),
        ("max(var(--text-s),var(--size)/6)", true),
        ("0.9rem", false),
        ("4cqw", false),
        ("var(--text-huge)", false),
        ("max(var(--text-s),0.9rem)", false),
        ("clamp(12px,4cqw,var(--text-l))", false),
        ("clamp(var(--text-s),4cqw,2rem)", false),
    ] {
        assert_eq!(is_on_scale(size, &scale), expected, "{size}");
    }
}
