#include "runtime/sentence_store.hpp"

#include <nlohmann/json.hpp>

#include "media/files.hpp"
#include "media/user_folders.hpp"

namespace lens {
namespace {

constexpr int kSentencesVersion = 1;

}  // namespace

std::filesystem::path confirmed_sentences_path() {
  return data_folder() / "confirmed-sentences.json";
}

Sentences load_confirmed_sentences(const std::filesystem::path& file) {
  std::error_code ignored;
  if (!std::filesystem::exists(file, ignored)) return {};
  const std::string failure = "cannot use the confirmed sentences in " + file.string() + ": ";
  try {
    const auto stored = nlohmann::json::parse(read_file(file));
    if (stored.at("version").get<double>() > kSentencesVersion)
      throw std::runtime_error("a newer Sudoku Lens wrote it");
    return stored.at("sentences").get<Sentences>();
  } catch (const nlohmann::json::exception&) {
    throw std::runtime_error(failure + "it is damaged");
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(failure + error.what());
  }
}

void save_confirmed_sentences(const Sentences& sentences, const std::filesystem::path& file) {
  if (sentences.empty()) {
    std::filesystem::remove(file);
    return;
  }
  const nlohmann::ordered_json stored = {{"version", kSentencesVersion}, {"sentences", sentences}};
  create_folder(file.parent_path());
  write_file(file, stored.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

}  // namespace lens
