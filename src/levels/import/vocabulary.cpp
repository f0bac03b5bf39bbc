#include "levels/import/vocabulary.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

#include "base/text.hpp"

namespace hangtime {
namespace {

struct Vocabulary {
  Tag tag;
  std::string_view terms;  // singular, and with the words of a phrase joined
};

constexpr auto kVocabulary = std::to_array<Vocabulary>({
    {Tag::collision, "collision collider collide collidable colliding solid impassable blocked"},
    {Tag::wall, "wall"},
    {Tag::ground, "ground terrain"},
    {Tag::main, "main gameplay"},
    {Tag::floor, "floor land midground middleground"},
    {Tag::block, "block blocker brick pipe obstacle"},
    {Tag::platform, "platform plat plank ledge bridge lift elevator"},
    {Tag::slope, "slope ramp"},
    {Tag::cut_top_left, "slopetopleft slopeup sloperight rampup rampright rslope rightslope"},
    {Tag::cut_top_right, "slopetopright slopedown slopeleft rampdown rampleft lslope leftslope"},
    {Tag::cut_bottom_left, "slopebottomleft"},
    {Tag::cut_bottom_right, "slopebottomright"},
    {Tag::passable, "nocollide nocollision noncollidable nonsolid notsolid passable"},
    {Tag::fence, "invisible boundary boundaries bound border"},
    {Tag::decor,
     "cosmetic background backdrop bg back decor deco decoration decorative parallax sky shadow "
     "detail scenery prop"},
    {Tag::front, "foreground fg front"},
    {Tag::fitting,
     "fake npc bullet projectile camera sign text sound music label counter hud ui gui menu "
     "particle"},
    {Tag::water, "air empty"},
    {Tag::liquid, "water liquid"},
    {Tag::one_way,
     "oneway onewayplatform unisolid semisolid solidtop jumpthrough jumpthru passthrough "
     "dropthrough dropplatform floatingplatform"},
    {Tag::hazard,
     "spike saw sawblade buzzsaw lava lethal hazard death deadly kill killing killer killzone "
     "killbox killplane deathzone deadzone fallzone donttouch donottouch trap danger dangerous "
     "thorn"},
    {Tag::harm,
     "mine landmine bomb fire flame laser blade acid poison pit abyss damage hurt harmful"},
    {Tag::ladder, "ladder climbable"},
    {Tag::spring, "spring springboard jumppad bouncepad launchpad bouncer trampoline"},
    {Tag::checkpoint, "checkpoint savepoint"},
    {Tag::goal,
     "exit goal objective finishlevel finish levelend endlevel endzone levelcomplete nextlevel "
     "nextroom nextstage win victory endflag flagpole endgame gameend"},
    {Tag::pickup, "coin gem item pickup collectible collectable powerup"},
    {Tag::loot,
     "treasure star fruit apple banana cherry cherries berry berries strawberry diamond jewel "
     "crystal ring orb heart potion gold money"},
    {Tag::key, "key keycard"},
    {Tag::enemy,
     "enemy enemies mob monster boss baddie slime bat spider zombie skeleton goblin goomba koopa "
     "snail crab bee ghost turret"},
    {Tag::door, "door doorway gate"},
    {Tag::teleport, "teleport teleporter portal warp"},
    {Tag::lever, "switch switches lever button pressureplate"},
    {Tag::flag, "flag"},
    {Tag::prize, "trophy chest princess crown"},
    {Tag::way_on,
     "leveltrigger levelchange levelchanger changelevel levelentity loadlevel levelswitch "
     "scenechange scenechanger changescene roomchange transition"},
    {Tag::entrance, "entrance entry"},
    {Tag::path, "path route track waypoint patrol trajectory"},
    {Tag::moving, "moving move mover"},
    {Tag::fragile, "falling crumbling crumble breakable destructible disappearing trapdoor"},
    {Tag::crate, "crate pushable movable moveable"},
    {Tag::player, "player plr hero playerstart playerspawn mainplayer"},
    {Tag::start, "start startpoint begin"},
    {Tag::spawn, "spawn spawnpoint"},
    // The commonest of these in Spanish, Portuguese, French and German.
    {Tag::collision, "colision colisiones colisao kollision"},
    {Tag::wall, "pared paredes parede mur"},
    {Tag::ground, "suelo chao terreno boden"},
    {Tag::platform, "plataforma plateforme plattform plattformen"},
    {Tag::decor, "fondo fundo fond hintergrund"},
    {Tag::hazard, "pincho espinho stachel stacheln"},
    {Tag::goal, "salida saida sortie ziel"},
    {Tag::pickup, "moneda moeda fruta"},
    {Tag::enemy, "enemigo inimigo ennemi gegner"},
    {Tag::player, "jugador jogador joueur spieler"},
});

// These words count only as a whole label, because they are ambiguous within a longer name.
constexpr auto kWholeLabels = std::to_array<Vocabulary>({
    {Tag::one_way, "floating"},
    {Tag::collision, "geometry"},
    {Tag::floor, "map level world"},
    {Tag::goal, "end endpoint final"},
    {Tag::passable, "sensor trigger"},
});

constexpr auto kImplied = std::to_array<std::pair<Tag, Tag>>({
    {Tag::cut_top_left, Tag::slope},
    {Tag::cut_top_right, Tag::slope},
    {Tag::cut_bottom_left, Tag::slope},
    {Tag::cut_bottom_right, Tag::slope},
    {Tag::front, Tag::decor},
    {Tag::liquid, Tag::water},
    {Tag::pickup, Tag::thing},
    {Tag::enemy, Tag::thing},
    {Tag::fitting, Tag::thing},
});

using Dictionary = std::map<std::string, Tag, std::less<>>;

Dictionary dictionary_of(std::span<const Vocabulary> vocabulary) {
  Dictionary dictionary;
  for (auto [tag, terms] : vocabulary) {
    for (std::string_view term; !(term = take_word(terms, " ")).empty();) {
      dictionary.emplace(term, tag);
      dictionary.emplace(fmt::format("{}s", term), tag);
    }
  }
  return dictionary;
}

}  // namespace

std::optional<Tag> tag_of_phrase(std::span<const std::string> phrase, bool is_whole_label) {
  static const Dictionary kAnywhere = dictionary_of(kVocabulary);
  static const Dictionary kAlone = dictionary_of(kWholeLabels);
  std::string term;
  for (const std::string& word : phrase) {
    term += word;
  }
  if (const auto found = kAnywhere.find(term); found != kAnywhere.end()) {
    return found->second;
  }
  const auto found = kAlone.find(term);
  return is_whole_label && found != kAlone.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<std::string> parted(const std::string& word) {
  constexpr std::size_t kShortestPart = 4;
  constexpr std::size_t kLongestWord = 24;
  const auto is_known = [](const std::string& part) {
    return tag_of_phrase({&part, 1}, false).has_value();
  };
  if (word.size() > kLongestWord || is_known(word)) {
    return {word};
  }
  for (std::size_t at = 1; at + kShortestPart <= word.size(); ++at) {
    const std::string first = word.substr(0, at);
    const std::string last = word.substr(at);
    // Few other words end as these do, so anything may come before them: "popupspikes".
    if (is_among(last, "spike spikes sawblade checkpoint") && at >= kShortestPart) {
      return {first, last};
    }
    if ((is_among(first, "o obj") || (at >= kShortestPart && is_known(first))) && is_known(last)) {
      return {first, last};
    }
  }
  return {word};
}

std::optional<Tag> implied_by(Tag tag) {
  for (const auto& [narrow, wide] : kImplied) {
    if (narrow == tag) {
      return wide;
    }
  }
  return std::nullopt;
}

bool is_among(std::string_view word, std::string_view words) {
  for (std::string_view one; !(one = take_word(words, " ")).empty();) {
    if (one == word) {
      return true;
    }
  }
  return false;
}

}  // namespace hangtime
