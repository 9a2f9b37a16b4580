/* The functions of pbc.h that call GMP, which is the program's to link, or that take a variable
 * number of arguments. Include pbc.h, and not this file. */
#ifndef TRACEZERO_PBC_INLINE_H
#define TRACEZERO_PBC_INLINE_H

typedef void (*tracezero_source)(mpz_t z, mpz_t limit, void *data);

void tracezero_report(const char *prefix, const char *message);
int tracezero_element_to_mpz(mp_limb_t *limbs, element_t e);
int tracezero_pbc_mpz_random(mp_limb_t *limbs, mpz_srcptr limit);
void tracezero_pbc_random_set_function(void (*draw)(unsigned char *, const unsigned char *, size_t,
                                                    tracezero_source, void *),
                                       tracezero_source function, void *data);

/* ---- Memory ---- */

static inline void *tracezero_allocated(void *memory) {
  if (!memory) {
    tracezero_report("fatal: ", "out of memory");
    exit(128);
  }
  return memory;
}

static inline void *pbc_malloc(size_t size) { return pbc_realloc(NULL, size); }

static inline void *pbc_calloc(size_t count, size_t size) {
  return tracezero_allocated(count && size ? calloc(count, size) : calloc(1, 1));
}

static inline void *pbc_realloc(void *memory, size_t size) {
  return tracezero_allocated(realloc(memory, size ? size : 1));
}

static inline void pbc_free(void *memory) { free(memory); }

static inline char *pbc_strdup(const char *text) {
  size_t size = strlen(text) + 1;
  return (char *)memcpy(pbc_malloc(size), text, size);
}

static inline element_ptr element_new(field_ptr field) {
  element_ptr e = (element_ptr)pbc_malloc(sizeof *e);
  element_init(e, field);
  return e;
}

static inline void element_free(element_ptr e) {
  element_clear(e);
  pbc_free(e);
}

/* ---- Integers ---- */

static inline void element_to_mpz(mpz_ptr z, element_t e) {
  mp_size_t room = (mp_size_t)((size_t)element_length_in_bytes(e) / sizeof(mp_limb_t) + 1);
  mpz_limbs_finish(z, tracezero_element_to_mpz(mpz_limbs_write(z, room), e));
}

static inline pbc_mpsi element_to_si(element_t e) {
  pbc_mpsi n;
  mpz_t z;
  mpz_init(z);
  element_to_mpz(z, e);
  n = mpz_get_si(z);
  mpz_clear(z);
  return n;
}

/* ---- Randomness ---- */

static inline void pbc_mpz_random(mpz_ptr z, mpz_srcptr limit) {
  /* The limit may be z itself, whose limbs must then stay as they are until they have been read. */
  mp_limb_t *limbs = mpz_limbs_modify(z, (mp_size_t)mpz_size(limit) + 1);
  mpz_limbs_finish(z, tracezero_pbc_mpz_random(limbs, limit));
}

static inline void pbc_mpz_randomb(mpz_ptr z, unsigned int bits) {
  mpz_set_ui(z, 0);
  mpz_setbit(z, bits);
  pbc_mpz_random(z, z);
}

/* Calls the program's source for the library, which has big-endian integers of len bytes. */
static inline void tracezero_draw(unsigned char *out, const unsigned char *limit, size_t len,
                                  tracezero_source function, void *data) {
  mpz_t z, bound;
  mpz_init(z);
  mpz_init(bound);
  mpz_import(bound, len, 1, 1, 0, 0, limit);
  function(z, bound, data);
  /* The function may have changed its second argument too. */
  mpz_import(bound, len, 1, 1, 0, 0, limit);
  if (mpz_sgn(z) < 0 || mpz_cmp(z, bound) >= 0)
    pbc_die("the random function gave a number that is not from 0 to its limit");
  memset(out, 0, len);
  mpz_export(out + len - (mpz_sizeinbase(z, 2) + 7) / 8, NULL, 1, 1, 0, 0, z);
  mpz_clear(z);
  mpz_clear(bound);
}

static inline void pbc_random_set_function(void (*function)(mpz_t z, mpz_t limit, void *data),
                                           void *data) {
  tracezero_pbc_random_set_function(tracezero_draw, function, data);
}

static inline void tracezero_seeded_source(mpz_t z, mpz_t limit, void *state) {
  mpz_urandomm(z, *(gmp_randstate_t *)state, limit);
}

static inline void pbc_random_set_deterministic(unsigned int seed) {
  static gmp_randstate_t state;
  static int is_ready;
  if (!is_ready) gmp_randinit_default(state);
  is_ready = 1;
  gmp_randseed_ui(state, seed);
  pbc_random_set_function(tracezero_seeded_source, &state);
}

/* ---- Formatted text ---- */

/* The end of the width or precision at `at`: a star, or up to nine digits, which fit an int. */
static inline const char *tracezero_skip_number(const char *at) {
  size_t digits = strspn(at, "0123456789");
  return at + (*at == '*' ? 1 : digits < 9 ? digits : 9);
}

/* The length of the conversion at spec, from its %, or 0 if it is malformed. GMP takes more, and
 * would then disagree with tracezero_skip_arguments on the types of the arguments. */
static inline size_t tracezero_conversion_length(const char *spec) {
  const char *at = tracezero_skip_number(spec + 1 + strspn(spec + 1, "-+ #'0")), *allowed;
  if (*at == '.') at = tracezero_skip_number(at + 1);
  if (!*at) return 0;
  if (!strncmp(at, "hh", 2) || !strncmp(at, "ll", 2)) at += 2, allowed = "diouxX";
  else if (strchr("hjqtzZQMN", *at)) at++, allowed = "diouxX";
  else if (*at == 'l') at++, allowed = "diouxXaAeEfgGcs";
  else if (*at == 'L') at++, allowed = "diouxXaAeEfgG";
  else if (*at == 'F') at++, allowed = "aAeEfgG";
  else if (memchr(spec, '*', (size_t)(at - spec))) allowed = "diouxXaAeEfgGcsp";
  else allowed = "diouxXaAeEfgGcspm%B";
  return *at && strchr(allowed, *at) ? (size_t)(at + 1 - spec) : 0;
}

/* Takes the arguments of the conversion that is the len characters at spec, from its %. */
static inline void tracezero_skip_arguments(const char *spec, size_t len, va_list *arguments) {
  char type = spec[len - 2], conversion = spec[len - 1];
  size_t i;
  for (i = 0; i < len; i++)
    if (spec[i] == '*') (void)va_arg(*arguments, int);
  if (conversion == '%' || conversion == 'm') return;
  if (strchr("ZQFN", type) || strchr("sp", conversion)) {
    (void)va_arg(*arguments, void *);
    if (type == 'N') (void)va_arg(*arguments, mp_size_t);
  } else if (strchr("aAeEfgG", conversion)) {
    if (type == 'L') (void)va_arg(*arguments, long double);
    else (void)va_arg(*arguments, double);
  } else if (strchr("jqL", type) || (type == 'l' && spec[len - 3] == 'l')) {
    (void)va_arg(*arguments, intmax_t);
  } else if (strchr("lztM", type) && conversion != 'c') {
    (void)va_arg(*arguments, long);
  } else {
    (void)va_arg(*arguments, int);
  }
}

/* Writes one conversion as snprintf does, and leaves the arguments where they are. */
static inline int tracezero_convert(char *buffer, size_t size, const char *spec,
                                    va_list *arguments) {
  int len;
  va_list copy;
  __builtin_va_copy(copy, *arguments);
  len = strchr(spec, 'B') ? element_snprint(buffer, size, va_arg(copy, element_ptr))
                          : gmp_vsnprintf(buffer, size, spec, copy);
  va_end(copy);
  return len;
}

/* The whole text, which the caller frees. Its length goes to len, or -1 for a bad format
 * and for a text of more than INT_MAX bytes. */
static inline char *tracezero_format(int *len, const char *format, va_list given) {
  char *text = pbc_strdup(""), *spec = pbc_strdup(format);
  va_list arguments;
  __builtin_va_copy(arguments, given);
  for (*len = 0; *format;) {
    size_t used = strcspn(format, "%");
    int added = (int)used;
    if (used) {
      if (used > (size_t)(INT_MAX - *len)) break;
      text = (char *)pbc_realloc(text, (size_t)*len + used + 1);
      memcpy(text + *len, format, used);
    } else {
      if (!(used = tracezero_conversion_length(format))) break;
      memcpy(spec, format, used);
      spec[used] = 0;
      added = tracezero_convert(NULL, 0, spec, &arguments);
      if (added < 0 || added > INT_MAX - *len) break;
      text = (char *)pbc_realloc(text, (size_t)*len + (size_t)added + 1);
      tracezero_convert(text + *len, (size_t)added + 1, spec, &arguments);
      if (strchr(spec, 'B')) (void)va_arg(arguments, element_ptr);
      else tracezero_skip_arguments(spec, used, &arguments);
    }
    format += used;
    text[*len += added] = 0;
  }
  if (*format) *len = -1;
  va_end(arguments);
  pbc_free(spec);
  return text;
}

static inline int element_vfprintf(FILE *stream, const char *format, va_list arguments) {
  int len;
  char *text = tracezero_format(&len, format, arguments);
  if (len > 0 && !fwrite(text, (size_t)len, 1, stream)) len = -1;
  pbc_free(text);
  return len;
}

static inline int element_vsnprintf(char *buffer, size_t size, const char *format,
                                    va_list arguments) {
  int len;
  char *text = tracezero_format(&len, format, arguments);
  if (size) {
    size_t whole = len < 0 ? 0 : (size_t)len, kept = whole < size ? whole : size - 1;
    memcpy(buffer, text, kept);
    buffer[kept] = 0;
  }
  pbc_free(text);
  return len;
}

static inline void tracezero_vreport(const char *prefix, const char *format, va_list arguments) {
  int len;
  char *text = tracezero_format(&len, format, arguments);
  tracezero_report(prefix, len < 0 ? format : text);
  pbc_free(text);
}

/* Runs a statement with the arguments after the parameter `format` in `arguments`. */
#define TRACEZERO_WITH_ARGUMENTS(statement) \
  va_list arguments;                        \
  va_start(arguments, format);              \
  statement;                                \
  va_end(arguments)

static inline int element_printf(const char *format, ...) {
  int len;
  TRACEZERO_WITH_ARGUMENTS(len = element_vfprintf(stdout, format, arguments));
  return len;
}

static inline int element_fprintf(FILE *stream, const char *format, ...) {
  int len;
  TRACEZERO_WITH_ARGUMENTS(len = element_vfprintf(stream, format, arguments));
  return len;
}

static inline int element_snprintf(char *buffer, size_t size, const char *format, ...) {
  int len;
  TRACEZERO_WITH_ARGUMENTS(len = element_vsnprintf(buffer, size, format, arguments));
  return len;
}

static inline void pbc_info(const char *format, ...) {
  TRACEZERO_WITH_ARGUMENTS(tracezero_vreport("", format, arguments));
}

static inline void pbc_warn(const char *format, ...) {
  TRACEZERO_WITH_ARGUMENTS(tracezero_vreport("warning: ", format, arguments));
}

static inline void pbc_error(const char *format, ...) {
  TRACEZERO_WITH_ARGUMENTS(tracezero_vreport("error: ", format, arguments));
}

static inline void pbc_die(const char *format, ...) {
  TRACEZERO_WITH_ARGUMENTS(tracezero_vreport("fatal: ", format, arguments));
  exit(128);
}

#undef TRACEZERO_WITH_ARGUMENTS
#endif
