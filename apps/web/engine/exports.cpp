#include "web/engine/session.hpp"

#include "run/save.hpp"

namespace grotto::web {

// The page's storage. It reads a request in JSON, and writes its reply to `grotto_input`.
#ifdef __EMSCRIPTEN__
[[clang::import_module("page"), clang::import_name("storage")]]
#endif
void call_storage(const char* request);

namespace {

// Texts cross between the page and the engine through these.
std::string input;
std::string output;

std::string written(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

class BrowserStore final : public Store {
 public:
  Entries read(const std::string& prefix) override { return ask({{"op", "read"}, {"key", prefix}}); }
  void write(const Changes& changes) override {
    Json given = Json::object();
    for (const auto& [key, text] : changes) given[key] = text ? Json(*text) : Json();
    ask({{"op", "write"}, {"changes", std::move(given)}});
  }
  std::vector<std::string> keys(const std::string& prefix) override {
    return ask({{"op", "keys"}, {"key", prefix}});
  }
  std::int64_t stamp() override { return ask({{"op", "stamp"}}); }

 private:
  static Json ask(const Json& request) {
    call_storage(written(request).c_str());
    return Json::parse(input);
  }
};

BrowserStore storage;
std::optional<Session> session;

// In the worker. It keeps its advisor for as long as the run is the same, since that remembers the ways it
// has found.
Json advise(const Json& given) {
  static std::optional<Advisor> advisor;
  static int advised_run = 0;
  const Run run = read_save(given.at("snapshot").get<std::string>(), {"the run"});
  if (std::exchange(advised_run, given.at("run").get<int>()) != given.at("run") || !advisor)
    advisor.emplace(run.shared_campaign());
  return advice_json(advisor->advise(run.moves(), [](const Progress&) { return true; }),
                     run.campaign().catalog());
}

Json answer(const Json& request) {
  const std::string name = request.at("name");
  const Json& given = request.at("given");
  if (is_among(kChangeNames, name))
    return session.value().make(message_named<Change>(kChangeNames, name), given);
  if (is_among(kPlayInputNames, name))
    return session.value().take(message_named<PlayInput>(kPlayInputNames, name), given);
  const auto query = message_named<Query>(kQueryNames, name);
  if (query == Query::Advise) return advise(given);
  if (query == Query::Load) session.emplace(storage, given);
  return session.value().answer(query, given);
}

}  // namespace

extern "C" {

// Room for that many bytes.
char* grotto_input(std::size_t size) {
  input.assign(size, '\0');
  return input.data();
}

// Answers the request in the input, with {"value": ...} or {"error": "..."}.
const char* grotto_call() {
  try {
    output = written({{"value", answer(Json::parse(input))}});
  } catch (const std::exception& error) {
    output = written({{"error", error.what()}});
  }
  return output.c_str();
}

const BoardCells::Cell* grotto_cells(int x, int y, int width, int height) {
  return session.value().cells({{x, y}, {width, height}}).data();
}
}

}  // namespace grotto::web
