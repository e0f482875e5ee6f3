# Meson compiles for one machine at a time, so these are plain commands.
sodium = meson.project_source_root() / get_option('libsodium_source') / 'src/libsodium'

wasm_sources = {
  'shared': guest_sources + files(
    'memory.c',
    'stand-in/glib.c',
    'stand-in/sodium.c',
    'stand-in/text.c',
    '../../ai/fingerprint.c',
    '../../game/news.c',
    '../../rules/cards.c',
    '../../rules/deal.c',
    '../../rules/error.c',
    '../../rules/hand.c',
    '../../rules/level.c',
    '../../rules/lineup.c',
    '../../rules/names.c',
    '../../rules/options.c',
    '../../rules/rules.c',
    '../../rules/score.c',
    '../../rules/setup.c',
    '../../rules/shape.c',
    '../../rules/tricks.c',
    '../../rules/view.c',
  ),
  'guest': files(
    'describe-sheets.c',
    'describe-status.c',
    'describe-table.c',
    'guest-exports.c',
    'json.c',
    'page.c',
    'playback.c',
    '../../ui/help/rule-text.c',
    '../../ui/level-text.c',
    '../../ui/table/narration.c',
    '../../ui/table/scene.c',
    '../../ui/words.c',
  ),
  'players': files(
    'audit-exports.c',
    '../../ai/defence.c',
    '../../ai/easy.c',
    '../../ai/expert/belief-sampler.c',
    '../../ai/expert/belief.c',
    '../../ai/expert/candidates.c',
    '../../ai/expert/card-inputs.c',
    '../../ai/expert/history-inputs.c',
    '../../ai/expert/inference.c',
    '../../ai/expert/inputs.c',
    '../../ai/expert/instinct.c',
    '../../ai/expert/network.c',
    '../../ai/expert/rollouts.c',
    '../../ai/expert/search-context.c',
    '../../ai/expert/search.c',
    '../../ai/expert/table-inputs.c',
    '../../ai/expert/tells.c',
    '../../ai/expert/utility.c',
    '../../ai/expert/weights.c',
    '../../ai/expert/world.c',
    '../../ai/habits.c',
    '../../ai/hard.c',
    '../../ai/maxims.c',
    '../../ai/moon.c',
    '../../ai/outlook.c',
    '../../ai/passing.c',
    '../../ai/player.c',
    '../../ai/playout.c',
    '../../ai/random.c',
    '../../ai/sampler.c',
  ),
  'kernel': files('../../ai/expert/kernel.c'),
  'kernel-simd': files('kernel-simd128.c'),
  'sodium': files(
    sodium / 'crypto_aead/chacha20poly1305/sodium/aead_chacha20poly1305.c',
    sodium / 'crypto_core/ed25519/ref10/ed25519_ref10.c',
    sodium / 'crypto_generichash/blake2b/ref/blake2b-compress-ref.c',
    sodium / 'crypto_generichash/blake2b/ref/blake2b-ref.c',
    sodium / 'crypto_generichash/blake2b/ref/generichash_blake2b.c',
    sodium / 'crypto_generichash/crypto_generichash.c',
    sodium / 'crypto_hash/sha256/cp/hash_sha256_cp.c',
    sodium / 'crypto_hash/sha512/cp/hash_sha512_cp.c',
    sodium / 'crypto_onetimeauth/poly1305/donna/poly1305_donna.c',
    sodium / 'crypto_onetimeauth/poly1305/onetimeauth_poly1305.c',
    sodium / 'crypto_scalarmult/crypto_scalarmult.c',
    sodium / 'crypto_scalarmult/curve25519/ref10/x25519_ref10.c',
    sodium / 'crypto_scalarmult/curve25519/scalarmult_curve25519.c',
    sodium / 'crypto_sign/crypto_sign.c',
    sodium / 'crypto_sign/ed25519/ref10/keypair.c',
    sodium / 'crypto_sign/ed25519/ref10/open.c',
    sodium / 'crypto_sign/ed25519/ref10/sign.c',
    sodium / 'crypto_stream/chacha20/ref/chacha20_ref.c',
    sodium / 'crypto_stream/chacha20/stream_chacha20.c',
    sodium / 'crypto_verify/sodium/verify.c',
    sodium / 'sodium/utils.c',
  ),
}

wasm_compile = [
  [clang, '--target=wasm32-wasi', '-std=gnu11', '-D_GNU_SOURCE', '-ffp-contract=off'],
  ['-c', '@INPUT@', '-o', '@OUTPUT@', '-MD', '-MF', '@DEPFILE@'],
]
wasm_own_options = [
  ['-Wall', '-Wextra', compiler_options, get_option('werror') ? '-Werror' : []],
  ['-I', meson.current_source_dir() / 'stand-in', '-isystem', sodium / 'include'],
  ['-I', meson.project_source_root() / 'src'],
  ['-I', meson.project_build_root(), '-I', meson.project_build_root() / 'src'],
]
# Only the kernel gets SIMD: with it, clang 14 miscompiles the belief sampler.
wasm_options = {
  'shared': [wasm_own_options, '-Os'],
  'guest': [wasm_own_options, '-Os'],
  'players': [wasm_own_options, '-O2'],
  'kernel': [wasm_own_options, '-O2'],
  'kernel-simd': [wasm_own_options, '-O2', '-msimd128'],
  'sodium': [
    ['-Os', '-w', '-DCONFIGURED', '-DNATIVE_LITTLE_ENDIAN', '-D_WASI_EMULATED_SIGNAL'],
    ['-I', sodium / 'include/sodium'],
  ],
}

wasm_objects = {}
foreach part, sources : wasm_sources
  objects = []
  foreach source : sources
    object = '@0@-@1@-@2@.o'.format(part, objects.length(), import('fs').stem(source))
    objects += custom_target(
      input: source,
      output: object,
      depfile: object + '.d',
      depends: weights_hash_header,
      command: [wasm_compile, wasm_options[part]],
    )
  endforeach
  wasm_objects += {part: objects}
endforeach

# The players overflow the default stack of 64 KB.
wasm_link = [
  [clang, '--target=wasm32-wasi', '-mexec-model=reactor', '@INPUT@', '-o', '@OUTPUT@'],
  '-Wl,--strip-all,--stack-first,-z,stack-size=1048576',
]
wasm_shared = wasm_objects['shared'] + wasm_objects['sodium']
wasm_module_objects = {
  'guest': wasm_shared + wasm_objects['guest'],
  'audit': wasm_shared + wasm_objects['players'] + wasm_objects['kernel'],
  'audit-simd': wasm_shared + wasm_objects['players'] + wasm_objects['kernel-simd'],
}

wasm_modules = []
foreach name, objects : wasm_module_objects
  wasm_modules += custom_target(input: objects, output: name + '.wasm', command: wasm_link)
endforeach
