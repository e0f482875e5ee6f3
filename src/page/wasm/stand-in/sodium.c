/* libsodium's start-up and randomness. There is no processor to detect, so its portable code is
 * used, and random bytes come from the browser's crypto.getRandomValues(). */
#include <sodium.h>

__attribute__((import_name("random"))) void browser_random(void *bytes, size_t size);

int sodium_init(void) {
  return 0;
}

void sodium_misuse(void) {
  abort();
}

void randombytes_buf(void *const buf, const size_t size) {
  browser_random(buf, size);
}
