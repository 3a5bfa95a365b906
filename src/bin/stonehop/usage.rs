//! Help and usage errors in the user's language, in place of the parser's English ones.

use std::error::Error as _;

use anyhow::{Result, anyhow};
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Arg, Command, CommandFactory};
use stonehop::text::help::{self, UsageError};
use stonehop::text::{Say, printable};

use crate::args::Cli;
use crate::locale::lang;
use crate::output::{self, Status};

/// Deals with a command line that does not parse: it asks for help, or it is wrong.
pub fn respond(error: &clap::Error) -> Result<Status> {
    match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            output::print_styled(&help_text())?;
            Ok(Status::Answered)
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            output::note(help_text().trim_end());
            Ok(Status::Refused)
        }
        _ => Err(anyhow!("{}\n{}", printable(&describe(error).say(lang())), help::see_help(lang()))),
    }
}

/// Parses again with translated headings, which every other run is spared.
fn help_text() -> String {
    let mut command = Cli::command();
    command.build();
    let help = translated(command).try_get_matches().expect_err("the same arguments did not parse before");
    help.render().ansi().to_string().replace("[OPTIONS]", help::options_name(lang()))
}

fn translated(command: Command) -> Command {
    let (heading, usage) = (*command.get_styles().get_header(), help::usage(lang()));
    let command =
        if command.get_name() == "help" { command.about(help::help_command(lang())) } else { command };
    command
        .help_template(format!(
            "{{about}}\n\n{heading}{usage}{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(help::commands(lang()))
        .subcommand_value_name(help::command_name(lang()))
        .mut_args(translated_argument)
        .mut_subcommands(translated)
}

fn translated_argument(argument: Arg) -> Arg {
    let heading = if argument.is_positional() { help::arguments(lang()) } else { help::options(lang()) };
    let order = argument.get_index().unwrap_or(argument.get_display_order());
    // Each help text names its own values and default.
    let takes_value = argument.get_action().takes_values();
    let argument = argument
        .help_heading(heading)
        .display_order(order)
        .hide_default_value(takes_value)
        .hide_possible_values(takes_value);
    match argument.get_id().as_str() {
        "help" => argument.help(help::help(lang())),
        "version" => argument.help(help::version(lang())),
        _ => argument,
    }
}

fn describe(error: &clap::Error) -> UsageError {
    let detail = |kind| error.get(kind).map(ToString::to_string);
    let option =
        detail(ContextKind::InvalidArg).or(detail(ContextKind::InvalidSubcommand)).unwrap_or_default();
    let value = detail(ContextKind::InvalidValue).unwrap_or_default();
    match error.kind() {
        ErrorKind::InvalidUtf8 => UsageError::NotText,
        ErrorKind::MissingRequiredArgument => UsageError::Missing(option),
        ErrorKind::MissingSubcommand => UsageError::Missing(format!("<{}>", help::command_name(lang()))),
        ErrorKind::ArgumentConflict => match detail(ContextKind::PriorArg) {
            Some(other) if other != option => UsageError::Conflict(option, other),
            _ => UsageError::Repeated(option),
        },
        ErrorKind::InvalidValue if value.is_empty() => UsageError::NoValue(option),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            let expected = match (error.source(), error.get(ContextKind::ValidValue)) {
                (Some(expected), _) => expected.to_string(),
                (_, Some(ContextValue::Strings(values))) => help::one_of(lang(), values),
                _ => help::one_of(lang(), &[]),
            };
            UsageError::BadValue { option, value, expected }
        }
        _ => {
            let suggestion = detail(ContextKind::SuggestedArg).or(detail(ContextKind::SuggestedSubcommand));
            UsageError::Unknown { word: option, suggestion }
        }
    }
}
