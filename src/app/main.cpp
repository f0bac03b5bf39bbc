#include "app/program.hpp"

int main(int argc, char* argv[]) {
  return hangtime::run_program(argc, argv);
}
