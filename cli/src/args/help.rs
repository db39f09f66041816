//! The parts of the help that no option gives: examples, and the query language in brief.

pub(super) const HELP: &str = "\
{about-with-newline}
{usage-heading} {usage}

\x1b[1;4mExamples:\x1b[0m
  etlq info trace.etl                      what a trace holds
  etlq fields trace.etl                    its events, with their fields
  etlq report trace.etl                    the ready-made reports that fit it
  etlq hunt --rules sigma.zip logs/        Sigma rules over every trace
  etlq \"level <= warning\" trace.etl        warnings and worse
  etlq \"any contains 'example.com'\" logs/  search every trace in a folder
  etlq \"count by provider, name\" trace.etl
  etlq \"name == 'Process/Start' | select time, CommandLine\" trace.etl -o p.csv

{all-args}{after-help}";

pub(super) const QUERY_SUMMARY: &str =
    "`etlq --help` has all options, and the query language in brief.";

pub(super) const QUERY_REFERENCE: &str = "\
\x1b[1;4mQueries:\x1b[0m
  FILTER | STAGE | ...        either part may be left out

  Stages      where COND        select A, B as NAME      select time, data.*
              extend A as NAME  expand [distinct] LIST as NAME      limit N
              count by A, B     stats AGGREGATE by A     sort A desc, B
              span COND by A to COND by B with COND      (duration, @end, @with)
  Operators   and or not   == != < <= > >=   === (with case)   & + - * / %
              in (a, b)   in 1..3   in 10.0.0.0/8   in list('NAME')
              contains startswith endswith like matches   (without case;
              also against a list)
  Values      42  0x1f  4KB  200ms  'text'  2024-03-31T14:30:00Z  GUIDs, IPs
              critical error warning info verbose
  Fields      time elapsed provider provider_guid name id hook version level
              opcode task channel keywords kind cpu pid tid process process_id
              activity related_activity message data decoded payload undecoded
              file offset ext path stack any
              @action @summary @rundown @duration @host @user
              process.  id name path command_line user session start end
                        exit_status parent
              @net.     protocol direction local_addr local_port remote_addr
                        remote_port size
              @packet.  saddr daddr sport dport protocol length tcp_flags
                        dns_name first
              @header.  ticks kernel_time user_time processor_time flags
                        property pointer_size size
              @buffer.  offset sequence logger_id type flags
              In `etlq hunt`: @rule @indicator @evidence
              Any other name is a payload field: CommandLine, a.b[0], a[1..3],
              `sc-status`. @path is always the built-in, data.path the payload's
  Aggregates  count sum min max avg distinct first last median p95 percentile
              values join                 behind them: extend percent(count)
  Functions   abs activity_path basename bin coalesce concat descriptions
              dirname duration_of error_name extract field_types file_version
              function_of hex if ip json keep keyword_names len lower module
              number omit port process_name replace round schema split strings
              substring symbol text thread_of time_of trim unbase64 upper utf16
              utf8 which

\x1b[1;4mEnvironment:\x1b[0m
  ETLQ_SCHEMA_PATH, ETLQ_PLUGIN_PATH  more folders of schemas and plugins
  NO_COLOR                            no colours

\x1b[1;4mExit status:\x1b[0m
  0  no fault was met, with or without matches
  1  a fault was met, such as a damaged trace; all that survived was printed
  2  the arguments, the query, a schema or a plugin is wrong; nothing ran";
