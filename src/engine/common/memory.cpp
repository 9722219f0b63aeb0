#include "common/memory.hpp"

#include <algorithm>
#include <bit>

namespace ttt::engine {
namespace {

constexpr std::size_t entry_bytes = 16;
constexpr std::size_t fewest_entries = 1024;
constexpr std::size_t most_entries = std::size_t{1} << 22U;

std::size_t entries_allowed(const Limits& limits) {
  const std::size_t third = limits.table_bytes.value_or(SIZE_MAX) / 3 / entry_bytes;
  return std::bit_floor(std::clamp(third, fewest_entries, most_entries));
}

}  // namespace

std::shared_ptr<Memory> make_memory() { return std::make_shared<Memory>(); }

std::size_t solver_table_size(const Limits& limits, int free_cells) {
  return std::min(table_size(limits.think, free_cells), entries_allowed(limits));
}

gomoku::Transpositions& transpositions_for(Limits& limits, int free_cells) {
  if (!limits.memory) {
    limits.memory = make_memory();
  }
  std::optional<gomoku::Transpositions>& table = limits.memory->transpositions;
  const std::size_t allowed = std::min(entries_allowed(limits), most_entries / 2);
  const std::size_t wanted = std::min(2 * table_size(limits.think, free_cells), allowed);
  if (!table || table->size() < wanted || table->size() > allowed) {
    table.emplace(wanted);
  }
  return *table;
}

}  // namespace ttt::engine
