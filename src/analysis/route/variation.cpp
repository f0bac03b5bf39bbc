#include "analysis/route/variation.hpp"

#include <algorithm>
#include <vector>

namespace hangtime::routing {

Variation::Variation(const Physics& physics, std::uint32_t seed)
    : tries_up_and_down_(physics.ledge_grab), random_(seed) {
  for (const ButtonInfo& info : kButtonTable) {
    if (is_switched_on(info, physics)) {
      moves_.push_back(&info);
      tries_up_and_down_ = true;
    }
  }
}

void Variation::override_button(ButtonSequence& presses, std::size_t from, std::size_t steps) {
  // Two chances each for steering and jump, one for each move, and one for up and down.
  const std::size_t button = pick(tries_up_and_down_ ? 5 + moves_.size() : 4);
  const int direction = static_cast<int>(pick(3)) - 1;
  const bool down = pick(2) == 0;
  for (std::size_t step = from; step < std::min(from + steps, presses.size()); ++step) {
    Buttons& held = presses[step];
    if (button < 2) {
      held = held.with_x(direction);
    } else if (button < 4) {
      held.set(Button::jump, down);
    } else if (button < 4 + moves_.size()) {
      const ButtonInfo& move = *moves_[button - 4];
      held.set(move.button, down && (move.reads_hold || step == from));
    } else {
      held = held.with_y(direction);
    }
  }
}

void Variation::vary(ButtonSequence& presses) {
  for (std::size_t changes = 1 + pick(3); changes > 0; --changes) {
    const std::size_t step = pick(presses.size());
    const auto at = presses.begin() + static_cast<std::ptrdiff_t>(step);
    const std::size_t kind = pick(4);
    if (kind == 0) {
      presses.insert(at, Buttons(*at));
    } else if (kind == 1 && presses.size() > 1) {
      presses.erase(at);
    } else {
      override_button(presses, step, 1 + pick(kind == 2 ? 3 : 30));
    }
  }
}

void Variation::retime(ButtonSequence& presses) {
  std::vector<ButtonSequence::iterator> starts;
  for (auto at = presses.begin(); at != presses.end(); ++at) {
    if (at == presses.begin() || *at != *(at - 1)) {
      starts.push_back(at);
    }
  }
  const std::size_t segment = pick(starts.size());
  const auto from = starts[segment];
  const auto to = segment + 1 < starts.size() ? starts[segment + 1] : presses.end();
  const Buttons held = *from;
  const Buttons next = to == presses.end() ? held : *to;
  const auto by = static_cast<std::ptrdiff_t>(1 + pick(5));
  switch (pick(6)) {
    case 0:
      presses.insert(from, static_cast<std::size_t>(by), held);
      break;
    case 1:
      presses.erase(from, from + std::min(by, to - from - 1));
      break;
    case 2:
      std::fill(to, to + std::min(by, presses.end() - to), held);
      break;
    case 3:
      std::fill(to - std::min(by, to - from), to, next);
      break;
    case 4:
      std::fill(from, to, segment == 0 ? next : *(from - 1));
      break;
    default:
      std::for_each(from, to, [&](Buttons& step) { step = step.with_x(next.x()); });
  }
}

void Variation::rephrase(ButtonSequence& presses) {
  constexpr std::size_t kShortestStretch = 5;  // steps
  const std::size_t kind = pick(8);
  const std::size_t step = pick(presses.size());
  const std::size_t steps = kShortestStretch + pick(16);
  if (kind == 0) {
    presses.insert(presses.begin() + static_cast<std::ptrdiff_t>(step), steps,
                   presses[step].with_x(0));
  } else if (kind == 1) {
    override_button(presses, step, steps);
  } else {
    retime(presses);
  }
  if (pick(2) == 0) {
    retime(presses);
  }
}

}  // namespace hangtime::routing
