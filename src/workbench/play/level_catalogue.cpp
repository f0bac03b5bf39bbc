#include "workbench/play/level_catalogue.hpp"

#include "formats/records.hpp"

namespace hangtime {

LevelCatalogue catalogue_of(const LevelLibrary& levels, Warnings& warnings) {
  LevelCatalogue catalogue{{}, levels.examples()};
  for (const Level& level : levels.campaign(warnings)) {
    catalogue.campaign.push_back({level.info, fingerprint(level.room), level.room.berry_count});
  }
  return catalogue;
}

}  // namespace hangtime
