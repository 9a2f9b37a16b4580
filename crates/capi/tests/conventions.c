/* Usage: conventions PARAM, of type a. Text, coordinates, randomness and generation. */
#include <unistd.h>

#include "common.h"

/* y^2 = x^3 + x over F_59 has 60 points. P = [25, 30] has order 5, and e(P, P) = [42, 40]. */
static const char TOY[] = "type a1\np 59\nn 5\nl 12\n";

#define PRINTS(expected, ...)                                                           \
  (EXPECT(element_snprintf(buffer, sizeof buffer, __VA_ARGS__) == (int)strlen(expected)), \
   EXPECT(!strcmp(buffer, expected)))

/* What was written to a temporary file, which this closes. */
static const char *contents(FILE *file) {
  static char text[ROOM];
  rewind(file);
  text[fread(text, 1, sizeof text - 1, file)] = 0;
  fclose(file);
  return text;
}

static void text(pairing_t toy) {
  char buffer[200];
  element_ptr p = zero(toy->G1), value = zero(toy->GT), k = integer(toy->Zr, -1);
  FILE *file = tmpfile();
  mpz_t z;
  mpq_t q;
  mpz_init_set_si(z, -255), mpq_init(q), mpq_set_si(q, 2, 3);
  PRINTS("O [1, 0] 4", "%B %B %B", p, value, k);
  EXPECT(element_set_str(p, " [ 1 9,1e ]rest", 16) == 11);
  element_pairing(value, p, p);
  PRINTS("[25, 30][42, 40]", "%B%B", p, value);
  PRINTS("1.50 4 100% -ff 4 2/3 x", "%.2f %B 100%% %Zx %B %Qd %c", 1.5, k, z, k, q, 'x');
  PRINTS("  7|ab|4|-1099511627776|9|2.5|4", "%*d|%.*s|%B|%lld|%zu|%Lg|%B", 3, 7, 2, "abc", k,
         -1099511627776LL, (size_t)9, 2.5L, k);
  PRINTS("255 4", "%Nd %B", mpz_limbs_read(z), (mp_size_t)1, k);
  PRINTS("", "");
  EXPECT(element_snprintf(buffer, 5, "p=%B", p) == 10 && !strcmp(buffer, "p=[2"));
  EXPECT(element_snprint(buffer, 3, p) == 8 && !strcmp(buffer, "[2"));
  EXPECT(element_snprintf(NULL, 0, "%B", p) == 8 && element_snprint(NULL, 0, p) == 8);
  EXPECT(element_snprintf(buffer, sizeof buffer, "50%") == -1);
  EXPECT(element_snprintf(buffer, sizeof buffer, "%n", NULL) == -1);
  EXPECT(element_snprintf(buffer, sizeof buffer, "%1234567890Zd", z) == -1);
  EXPECT(element_snprintf(buffer, sizeof buffer, "x%*Zd", INT_MAX, z) == -1);
  EXPECT(element_out_str(file, 2, p) == 14 && element_fprintf(file, "=%B\n", p) == 10);
  EXPECT(!strcmp(contents(file), "[11001, 11110]=[25, 30]\n"));

  EXPECT(element_set_str(k, "12\xff", 10) == 2 && element_to_si(k) == 2);
  EXPECT(element_to_si(value) == 42 && element_sgn(p) == -1);
  /* Malformed, off the curve, and of order 2. */
  const char *refused[] = {"", "[25, 30", "[25, 31]", "[0, 0]"};
  for (int i = 0; i < 4; i++) {
    element_set_str(p, "[25, 30]", 10);
    EXPECT(!element_set_str(p, refused[i], 10) && element_is0(p));
  }
  EXPECT(!element_set_str(k, "1", 37) && !element_set_str(k, "1", -1));
  mpz_clear(z), mpq_clear(q);
}

static void coordinates(pairing_t pairing) {
  element_ptr p = any(pairing->G1), q = zero(pairing->G1), value = any(pairing->GT);
  element_ptr x = element_x(p), y = element_y(p), left = zero(x->field), right = zero(x->field);
  EXPECT(element_item_count(p) == 2 && element_item(p, 0) == x && element_item(p, 1) == y);
  EXPECT(!element_item(p, 2) && !element_item(p, -1) && !element_item(q, 0));
  EXPECT(!element_item_count(q) && !element_item_count(x) && !element_item_count(any(pairing->Zr)));
  EXPECT(2 * element_length_in_bytes(x) == element_length_in_bytes(p));
  EXPECT(mpz_probab_prime_p(x->field->order, 5) && mpz_cmp(x->field->order, pairing->r) > 0);
  /* They follow the point as it changes. */
  for (int i = 0; i < 2; i++, element_double(p, p)) {
    element_square(left, y), element_pow_zn(right, x, integer(x->field, 3)), element_add(right, right, x);
    EXPECT(same(left, right));
    element_set(element_x(q), x), element_set(element_y(q), y);
    EXPECT(same(q, p));
  }
  element_neg(q, p), element_neg(y, y);
  EXPECT(same(q, p));
  element_square(left, element_x(value)), element_square(right, element_y(value));
  element_add(left, left, right);
  EXPECT(element_is1(left));
}

static void last_below(mpz_t z, mpz_t limit, void *calls) {
  ++*(int *)calls;
  mpz_sub_ui(z, limit, 1);
}

static void randomness(pairing_t pairing) {
  char name[] = "/tmp/tracezero-random-XXXXXX";
  int seen[6] = {0}, calls = 0;
  gmp_randstate_t state;
  mpz_t z, expected;
  mpz_inits(z, expected, NULL);
  for (int i = 0; i < 600; i++) mpz_set_ui(z, 5), pbc_mpz_random(z, z), seen[mpz_get_ui(z) < 5 ? mpz_get_ui(z) : 5]++;
  for (int i = 0; i < 6; i++) EXPECT(i < 5 ? seen[i] > 50 : !seen[i]);

  pbc_random_set_function(last_below, &calls);
  EXPECT(same(any(pairing->Zr), integer(pairing->Zr, -1)) && same(any(pairing->G1), any(pairing->G1)));
  pbc_mpz_randomb(z, 128);
  EXPECT(mpz_popcount(z) == 128 && mpz_sizeinbase(z, 2) == 128 && calls == 4);

  /* The limit 300 has 9 bits, so the first two bytes are 511 and are passed over. */
  int file = mkstemp(name);
  EXPECT(write(file, "\xff\xff\x03\x02\x00\x07", 6) == 6 && !close(file));
  pbc_random_set_file(name), unlink(name), mpz_set_ui(expected, 300);
  pbc_mpz_random(z, expected), EXPECT(!mpz_cmp_ui(z, 258));
  pbc_mpz_random(z, expected), EXPECT(!mpz_cmp_ui(z, 7));

  gmp_randinit_default(state), gmp_randseed_ui(state, 42), mpz_urandomm(expected, state, pairing->r);
  pbc_random_set_deterministic(42), element_to_mpz(z, any(pairing->Zr));
  element_ptr first = any(pairing->G1);
  pbc_random_set_deterministic(42), any(pairing->Zr);
  EXPECT(!mpz_cmp(z, expected) && same(first, any(pairing->G1)) && !same(first, any(pairing->G1)));
  gmp_randclear(state), mpz_clears(z, expected, NULL);
}

/* The text of the parameters, which this clears. */
static const char *written(pbc_param_t param) {
  FILE *file = tmpfile();
  pbc_param_out_str(file, param), pbc_param_clear(param);
  return contents(file);
}

static void parameters(void) {
  const char padded[100] = "type a1\np 59\nn 5\nl 12\n\0l 13", cut[] = "type a1 p 59 n 5 l 120";
  pbc_param_t param;
  pairing_t pairing, again;
  mpz_t n;
  pbc_random_set_deterministic(1), pbc_param_init_a_gen(param, 40, 100);
  pairing_init_pbc_param(pairing, param);
  char *first = pbc_strdup(written(param));
  EXPECT(mpz_sizeinbase(pairing->r, 2) == 40 && pairing_length_in_bytes_G1(pairing) == 26);
  pbc_random_set_deterministic(1), pbc_param_init_a_gen(param, 40, 100);
  EXPECT(!strcmp(first, written(param)) && !strncmp(first, "type a\n", 7));
  /* The same parameters give the same fields. */
  EXPECT(!pairing_init_set_str(again, first) && same(zero(pairing->G1), zero(again->G1)));
  pairing_clear(pairing), pairing_clear(again), pbc_free(first);

  mpz_init_set_ui(n, 35), pbc_param_init_a1_gen(param, n), mpz_clear(n);
  EXPECT(!strcmp(written(param), "type a1\np 139\nn 35\nl 4\n"));
  EXPECT(!pbc_param_init_set_buf(param, padded, sizeof padded) && strstr(written(param), " 59\n"));
  EXPECT(!pbc_param_init_set_buf(param, cut, strlen(cut) - 1) && strstr(written(param), " 12\n"));
  EXPECT(!pbc_param_init_set_str(param, "TYPE=tracezero\r\nset: Sym128 # ours"));
  EXPECT(!strcmp(written(param), "type tracezero\nset k3-p672\n"));
}

int main(int argc, char **argv) {
  pairing_t pairing, toy;
  pbc_demo_pairing_init(pairing, argc, argv);
  EXPECT(!pairing_init_set_buf(toy, TOY, 0));
  text(toy), coordinates(pairing), randomness(pairing), parameters();
  clear_all(), pairing_clear(pairing), pairing_clear(toy);
  return pbc_err_count != 0;
}
