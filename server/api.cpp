#include "server/api.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <new>

#include "request/answer.hpp"
#include "request/options.hpp"
#include "request/records.hpp"
#include "request/toolkit.hpp"
#include "server/assets.hpp"
#include "server/limits.hpp"
#include "server/submission.hpp"

namespace zubda::server {
namespace {

struct Call {
  /// The options on these subjects, and those for reading files.
  zubda::Request asked(Option::Subjects subjects) const {
    return record_request(submission.record(), subjects | file_options, defaults);
  }

  /// What the record's `held` stands for; null if it has none.
  std::shared_ptr<const HeldContent> held() const {
    const auto token = submission.record().find("held");
    return token ? shelf.find(token->string()) : nullptr;
  }

  const Request& request;
  const Submission& submission;
  const zubda::Request& defaults;
  Shelf& shelf;
  /// As JSON; empty if the record has none.
  std::string_view id;
};

std::string_view path_of(const Request& request) {
  return request.target.substr(0, request.target.find('?'));
}

const OutputFormat& format_of(const Request& request) {
  constexpr std::string_view key = "format=";
  std::string_view format = "json";
  for (const std::string_view pair : split(request.target.substr(path_of(request).size()), "?&")) {
    if (!pair.starts_with(key)) {
      throw UsageError("the URL takes only format; send the other options in the body");
    }
    format = pair.substr(key.size());
  }
  return find_output_format(format);
}

Response json_response(const auto& write) {
  Response response;
  JsonWriter writer(response.body);
  write(writer);
  response.body += '\n';
  return response;
}

Response answer_summarize(const Call& call) {
  const OutputFormat& format = format_of(call.request);
  zubda::Request asked = call.asked(summary_options);
  const OutputStyle style = prepare_for(format, asked);
  if (asked.summary.query.size() > max_query_bytes) {
    throw Error(fmt::format("the query is over the limit of {} bytes", max_query_bytes));
  }
  // Its model is loaded when the server starts, so no request can begin a download.
  if (asked.summary.meaning && !call.defaults.summary.meaning) {
    throw UsageError("this server does not offer meaning: it must be started with --meaning");
  }
  const auto check_explained = [&](std::span<const Document> documents, std::size_t posts) {
    if (asked.summary.explain) check_sentence_ends(documents, posts, max_explained_sentence_ends);
  };
  const auto respond = [&](const Summary& summary,
                           std::span<const Document> documents) -> Response {
    return {
        Status::ok, format.media_type,
        format.render({.summary = summary, .documents = documents, .style = style, .id = call.id})};
  };
  if (const auto held = call.held()) {
    check_explained(held->documents(), 0);
    return respond(held->summarize(asked), held->documents());
  }
  Content content = call.submission.content(asked);
  check_explained(content.documents, content.posts.size());
  const Answer answered = answer(std::move(content), asked);
  return respond(answered.summary, answered.documents);
}

Response answer_keywords(const Call& call) {
  const zubda::Request asked = call.asked(keyword_options);
  const auto held = call.held();
  const std::vector<Keyword> found =
      held ? keywords(held->documents(), asked.keywords)
           : keywords(call.submission.content(asked).as_documents(), asked.keywords);
  return json_response([&](JsonWriter& out) { write_keywords(out, found, call.id); });
}

Response answer_score(const Call& call) {
  const std::vector<Score> scores = score_record(call.submission.record());
  return json_response([&](JsonWriter& out) { write_scores(out, scores, call.id); });
}

void write_post(JsonWriter& out, const Post& post) {
  out.begin_object().field("text", post.text);
  if (post.retweets) out.field("retweets", *post.retweets);
  if (post.followers) out.field("followers", *post.followers);
  out.end_object();
}

Response answer_extract(const Call& call) {
  const Content content = call.submission.content(call.asked(Option::language));
  return json_response([&](JsonWriter& out) {
    out.begin_object().key(content.posts.empty() ? "documents" : "posts").begin_array();
    for (const Document& document : content.documents) write_document(out, document);
    for (const Post& post : content.posts) write_post(out, post);
    out.end_array();
    if (!content.columns.empty())
      out.field("column", content.column).key("columns").array(content.columns);
    if (!content.warnings.empty()) out.key("warnings").array(content.warnings);
    out.end_object();
  });
}

Response answer_hold(const Call& call) {
  const std::string token = call.shelf.hold(call.submission.content(call.asked(Option::language)));
  return json_response(
      [&](JsonWriter& out) { out.begin_object().field("held", token).end_object(); });
}

Response answer_release(const Call& call) {
  call.shelf.release(call.submission.record().at("held").string());
  return {.body = "{}\n"};
}

void write_abilities(JsonWriter& out, const zubda::Request& defaults) {
  out.begin_object().field("max_bytes", max_body_bytes).field("meaning", defaults.summary.meaning);
  out.key("folder_extensions").begin_array();
  for (const InputFormat& format : input_formats()) {
    if (!format.in_folders) continue;
    for (const std::string& extension : format.extensions) out.value(extension);
  }
  out.end_array().end_object();
}

struct Route {
  std::string_view path;
  Response (*answer)(const Call&);
};

constexpr auto post_routes = std::to_array<Route>({
    {"/v1/summarize", answer_summarize},
    {"/v1/keywords", answer_keywords},
    {"/v1/score", answer_score},
    {"/v1/extract", answer_extract},
    {"/v1/hold", answer_hold},
    {"/v1/release", answer_release},
});

const Route* find_post_route(std::string_view path) {
  const auto* route = std::ranges::find(post_routes, path, &Route::path);
  return route == post_routes.end() ? nullptr : route;
}

std::optional<Response> answer_get(std::string_view path, const zubda::Request& defaults) {
  if (path == "/v1/methods") {
    return json_response([](JsonWriter& out) { write_methods(out, methods()); });
  }
  if (path == "/v1/abilities") {
    return json_response([&](JsonWriter& out) { write_abilities(out, defaults); });
  }
  if (path == "/healthz") {
    return json_response([](JsonWriter& out) {
      out.begin_object().field("status", "ok").field("version", version()).end_object();
    });
  }
  return find_asset(path);
}

Response wrong_method(std::string_view path, std::string_view allowed) {
  Response response =
      error_response(Status::method_not_allowed, fmt::format("{} takes only {}", path, allowed));
  response.allow = allowed;
  return response;
}

}  // namespace

Response error_response(Status status, std::string_view message, std::string_view id) {
  Response response = json_response([&](JsonWriter& out) { write_error(out, message, id); });
  response.status = status;
  return response;
}

std::optional<Response> Api::answer_header(const Request& request) const {
  if (const auto objection = audience_.objection(request)) {
    return error_response(Status::forbidden, *objection);
  }
  const std::string_view path = path_of(request);
  if (find_post_route(path) != nullptr) {
    return request.method == "POST" ? std::nullopt : std::optional(wrong_method(path, "POST"));
  }
  std::optional<Response> found = answer_get(path, defaults_);
  if (!found) return error_response(Status::not_found, "no such path; /openapi.json lists them");
  if (request.method != "GET" && request.method != "HEAD") return wrong_method(path, "GET, HEAD");
  return found;
}

Response Api::answer_body(const Request& request) const {
  std::string id;
  try {
    const Submission submission(request);
    id = record_id(submission.record());
    return find_post_route(path_of(request))->answer({request, submission, defaults_, shelf_, id});
  } catch (const Refusal& refusal) {
    return error_response(refusal.status(), refusal.what(), id);
  } catch (const ColumnError& error) {
    Response response = json_response([&](JsonWriter& out) {
      out.begin_object()
          .field("error", error.what())
          .key("columns")
          .array(error.columns)
          .end_object();
    });
    response.status = Status::bad_request;
    return response;
  } catch (const Error& error) {
    return error_response(Status::bad_request, error.what(), id);
  } catch (const std::bad_alloc&) {
    return error_response(Status::unavailable, "the server is out of memory", id);
  } catch (const std::exception& fault) {
    return error_response(Status::internal_error, fault.what(), id);
  }
}

}  // namespace zubda::server
