add_executable(orrery-wasm glue.c)
set_target_properties(orrery-wasm PROPERTIES OUTPUT_NAME orrery SUFFIX .wasm)
target_link_libraries(orrery-wasm PRIVATE orrery::static)
# Exports what is marked ORR_API. With the stack first, an overflow traps and corrupts nothing.
target_link_options(
  orrery-wasm PRIVATE -mexec-model=reactor
  LINKER:--export-dynamic,--export=malloc,--export=free,--export=orr_world_rpc
  LINKER:--export=orr_journal_start,--export=orr_journal_stop,--export=orr_journal_drain
  LINKER:--stack-first,-z,stack-size=1048576,--strip-debug)
