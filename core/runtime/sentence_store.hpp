#pragma once

#include <filesystem>

#include "pipeline/read_job.hpp"

namespace lens {

// confirmed-sentences.json in the user's data folder. docs/library.md gives the format.
std::filesystem::path confirmed_sentences_path();

// None if there is no file. Throws std::runtime_error if it is damaged or from a newer release.
Sentences load_confirmed_sentences(const std::filesystem::path& file);

// Replaces the file in one step; with no sentences, removes it.
void save_confirmed_sentences(const Sentences& sentences, const std::filesystem::path& file);

}  // namespace lens
