/* Fuzzes element_snprintf: valid formats against gmp_snprintf, and any bytes against a regular
 * expression for the valid ones.
 * Usage: formats [SECONDS]. With no argument it tries a fixed sequence of formats. */
#include <regex.h>
#include <time.h>

#include "common.h"

#define NUMBER "(\\*|[0-9]{0,9})"
static const char CONVERSION[] =
    "^%[-+ #'0]*(" NUMBER "(\\." NUMBER ")?((hh|ll|[hjlLqtzZQMN])?[diouxX]|[lLF]?[aAeEfgG]|l?[cs]|p)"
    "|[0-9]{0,9}(\\.[0-9]{0,9})?[m%B])";

/* Its text is "4". */
static element_ptr element;
static mpz_t z;
static mpq_t q;
static mpf_t f;

static char format[ROOM], found[ROOM], expected[ROOM];

static size_t below(size_t bound) { return (size_t)random() % bound; }

/* Appends from `least` to `most` characters of `alphabet` to the format. */
static void append(const char *alphabet, size_t least, size_t most) {
  size_t count = least + below(most - least + 1);
  while (count--) strncat(format, alphabet + below(strlen(alphabet)), 1);
}

/* Appends a width or a precision, and returns the number of its arguments. */
static int append_number(void) {
  if (below(3)) return append("123456789", 0, 2), 0;
  return strcat(format, "*"), 1;
}

static void compare(int found_len, int expected_len) {
  if (found_len != expected_len || (found_len >= 0 && strcmp(found, expected)))
    pbc_die("\"%s\" gave %d, \"%s\", and not %d, \"%s\"", format, found_len, found, expected_len,
            expected);
}

/* A conversion of each type before %B, which finds its element only if that type was skipped. */
static void valid_format(void) {
  static const char INTEGER[] = "diouxX", REAL[] = "aAeEfgG";
  const int first = (int)below(60) - 20, second = (int)below(40);
  const long n = random() - random();
  const size_t room = below(4) ? ROOM : 1 + below(20);
  char twin[ROOM];
  int stars;
  *format = 0;
  append("B*.1Zd \n\xff", 0, 3);
  strcat(format, "%");
  append("-+ #'0", 0, 3);
  stars = append_number();
  if (below(2)) strcat(format, "."), stars += append_number();

#define BOTH(...)                                                  \
  compare(element_snprintf(found, room, format, __VA_ARGS__, element), \
          gmp_snprintf(expected, room, twin, __VA_ARGS__, "4"))
#define TYPE(index, modifier, conversions, ...)        \
  case index:                                          \
    strcat(format, modifier), append(conversions, 1, 1); \
    strcat(strcpy(twin, format), "%%|%s");             \
    strcat(format, "%%|%B");                           \
    if (stars == 0) BOTH(__VA_ARGS__);                 \
    else if (stars == 1) BOTH(first, __VA_ARGS__);     \
    else BOTH(first, second, __VA_ARGS__);             \
    break;
  switch (below(20)) {
    TYPE(0, "", INTEGER, (int)n)
    TYPE(1, "h", INTEGER, (int)n)
    TYPE(2, "hh", INTEGER, (int)n)
    TYPE(3, "l", INTEGER, n * 4099)
    TYPE(4, "ll", INTEGER, n * 4099LL)
    TYPE(5, "q", INTEGER, n * 4099LL)
    TYPE(6, "j", INTEGER, (intmax_t)n)
    TYPE(7, "z", INTEGER, (size_t)n)
    TYPE(8, "t", INTEGER, (ptrdiff_t)n)
    TYPE(9, "M", INTEGER, (mp_limb_t)n)
    TYPE(10, "Z", INTEGER, z)
    TYPE(11, "Q", INTEGER, q)
    TYPE(12, "N", INTEGER, mpz_limbs_read(z), (mp_size_t)mpz_size(z))
    TYPE(13, "", REAL, (double)n / 7)
    TYPE(14, "l", REAL, (double)n / 7)
    TYPE(15, "L", REAL, (long double)n / 7)
    TYPE(16, "F", REAL, f)
    TYPE(17, "", "c", 'x')
    TYPE(18, "", "s", "%n%B")
    TYPE(19, "", "p", (void *)format)
  }
}

/* Any bytes. A valid conversion other than %% is made to end in B, as the arguments are elements. */
static void any_format(const regex_t *conversion) {
  char *at = format, *end = expected, other[2] = {0};
  regmatch_t match;
  int parts;
  *format = 0;
  for (parts = 0; parts < 3; parts++) {
    *other = (char)(1 + below(255));
    append("%", 0, 1);
    append("-+ #'0019.*hjlLqtzZQFMN%", 0, 3);
    append("19", 0, below(8) ? 0 : 11);
    append(below(8) ? "Bdfsn%m$" : other, 0, 1);
  }
  while (*at) {
    if (*at != '%') {
      *end++ = *at++;
    } else if (regexec(conversion, at, 1, &match, 0)) {
      break;
    } else if (match.rm_eo == 2 && at[1] == '%') {
      *end++ = '%', at += 2;
    } else if (at[match.rm_eo - 1] == 'B') {
      *end++ = '4', at += match.rm_eo;
    } else {
      at[match.rm_eo - 1] = 'B';
    }
  }
  *end = 0;
  /* At most three conversions end in a letter. The other 12 % make at most six more. */
  compare(element_snprintf(found, ROOM, format, element, element, element, element, element,
                           element, element, element, element),
          *at ? -1 : (int)(end - expected));
}

int main(int argc, char **argv) {
  const time_t start = time(NULL);
  long runs;
  pairing_t toy;
  regex_t conversion;
  if (argc > 1) srandom((unsigned)start);
  if (pairing_init_set_str(toy, "type a1\np 59\nn 5\nl 12\n")) pbc_die("cannot load the pairing");
  if (regcomp(&conversion, CONVERSION, REG_EXTENDED)) pbc_die("cannot compile the expression");
  element = integer(toy->Zr, 4);
  mpz_init_set_str(z, "-123456789012345678901234567890", 10);
  mpq_init(q), mpq_set_si(q, -2, 3);
  mpf_init_set_d(f, 1234.5625);
  for (runs = 0; argc > 1 ? time(NULL) - start < atol(argv[1]) : runs < 50000; runs++) {
    valid_format();
    any_format(&conversion);
  }
  printf("%ld formats passed\n", 2 * runs);
  mpz_clear(z), mpq_clear(q), mpf_clear(f);
  regfree(&conversion), clear_all(), pairing_clear(toy);
  return 0;
}
