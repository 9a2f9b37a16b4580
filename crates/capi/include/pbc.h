/* The C interface of the PBC library, on tracezero: types a and a1, and the set Sym128.
 *
 * A program written for PBC compiles against this header, and links with -lpbc -lgmp. A binary or
 * object file that was built for PBC does not work: the structures differ. docs/pbc.md lists what
 * is left out, and what each function does with bad input.
 *
 * - An output may be one of the inputs.
 * - Arguments of the wrong field end the program with a message and the exit code 128.
 * - Threads may share whatever none of them is initializing, setting or clearing.
 * - Names that start with tracezero_ or TRACEZERO_ are private, except the next one.
 */
#ifndef TRACEZERO_PBC_H
#define TRACEZERO_PBC_H

#include <limits.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Programs often include this header within extern "C", where GMP's does not compile. */
#ifdef __cplusplus
extern "C++" {
#endif
#include <gmp.h>
#ifdef __cplusplus
}
extern "C" {
#endif

/* The library reads GMP's integers in place. */
typedef char tracezero_needs_limbs_of_size_t[sizeof(mp_limb_t) == sizeof(size_t) ? 1 : -1];

/* ---- Types. A program may read the members that are not private, and may change none. ---- */

typedef long pbc_mpsi;
typedef unsigned long pbc_mpui;

/* Zr, a group, or the field Fq of the coordinates. */
typedef struct field_s {
  mpz_t order;
  struct pairing_s *pairing;
  int fixed_length_in_bytes;
  uint32_t tracezero_kind;
  const void *tracezero_context;
} field_t[1], *field_ptr;

/* It stays at one address from its initialization on. */
typedef struct pairing_s {
  mpz_t r; /* The order of G1, G2 and GT. */
  field_t Zr;
  field_ptr G1, G2;
  field_t GT;
  void *tracezero_context;
} pairing_t[1], *pairing_ptr;

typedef struct element_s {
  field_ptr field;
  void *data; /* Private. */
} element_t[1], *element_ptr;

typedef struct element_pp_s {
  void *data; /* Private. */
} element_pp_t[1], *element_pp_ptr;

typedef struct pairing_pp_s {
  void *data; /* Private. */
} pairing_pp_t[1], *pairing_pp_ptr;

typedef struct pbc_param_s {
  void *data; /* Private. */
} pbc_param_t[1], *pbc_param_ptr;

/* ---- Parameters and pairings ---- */

/* These read the text of a parameter file, up to a zero byte or, unless it is 0, to len. They check
 * every number, and return 0, or else print why not and return 1. */
int pbc_param_init_set_str(pbc_param_t param, const char *text);
int pbc_param_init_set_buf(pbc_param_t param, const char *text, size_t len);
int pairing_init_set_str(pairing_t pairing, const char *text);
int pairing_init_set_buf(pairing_t pairing, const char *text, size_t len);

/* New parameters: of type a with exactly these bits in r and q, or of type a1 with the odd order n. */
void pbc_param_init_a_gen(pbc_param_t param, int rbits, int qbits);
void pbc_param_init_a1_gen(pbc_param_t param, mpz_srcptr n);

void pbc_param_out_str(FILE *stream, pbc_param_t param);
void pbc_param_clear(pbc_param_t param);

void pairing_init_pbc_param(pairing_t pairing, pbc_param_t param);
void pairing_clear(pairing_t pairing);
int pairing_is_symmetric(pairing_t pairing);

int pairing_length_in_bytes_Zr(pairing_t pairing);
int pairing_length_in_bytes_G1(pairing_t pairing);
int pairing_length_in_bytes_G2(pairing_t pairing);
int pairing_length_in_bytes_GT(pairing_t pairing);
int pairing_length_in_bytes_compressed_G1(pairing_t pairing);
int pairing_length_in_bytes_compressed_G2(pairing_t pairing);
int pairing_length_in_bytes_x_only_G1(pairing_t pairing);
int pairing_length_in_bytes_x_only_G2(pairing_t pairing);

/* ---- Making and setting elements ---- */

/* A new element is 0, which in a group is the identity. Clearing one wipes its value. */
void element_init(element_t e, field_ptr field);
void element_init_Zr(element_t e, pairing_t pairing);
void element_init_G1(element_t e, pairing_t pairing);
void element_init_G2(element_t e, pairing_t pairing);
void element_init_GT(element_t e, pairing_t pairing);
void element_init_same_as(element_t e, element_t model);
void element_clear(element_t e);
static inline element_ptr element_new(field_ptr field);
static inline void element_free(element_ptr e);

/* In a group, 0, 1 and every other integer are the identity. */
void element_set(element_t out, element_t a);
void element_set0(element_t out);
void element_set1(element_t out);
void element_set_si(element_t out, long n);
void element_set_mpz(element_t out, mpz_srcptr n);

void element_random(element_t out);

/* On types a and a1 this does not mix its input, which should be a digest, and its time varies. */
void element_from_hash(element_t out, const void *digest, int len);

/* ---- Arithmetic. In a group, add and mul are one operation, and so are the others. ---- */

void element_add(element_t out, element_t a, element_t b);
void element_sub(element_t out, element_t a, element_t b);
void element_mul(element_t out, element_t a, element_t b);
void element_div(element_t out, element_t a, element_t b);
void element_neg(element_t out, element_t a);
void element_invert(element_t out, element_t a);
void element_double(element_t out, element_t a);
void element_halve(element_t out, element_t a);
void element_square(element_t out, element_t a);

/* The sum of n copies of a. An n that is an element is of Zr, or a coordinate. */
void element_mul_si(element_t out, element_t a, long n);
void element_mul_mpz(element_t out, element_t a, mpz_srcptr n);
void element_mul_zn(element_t out, element_t a, element_t n);

/* a^i, a^i b^j and a^i b^j c^k. */
void element_pow_zn(element_t out, element_t a, element_t i);
void element_pow2_zn(element_t out, element_t a, element_t i, element_t b, element_t j);
void element_pow3_zn(element_t out, element_t a, element_t i, element_t b, element_t j,
                     element_t c, element_t k);
void element_pow_mpz(element_t out, element_t a, mpz_srcptr i);
void element_pow2_mpz(element_t out, element_t a, mpz_srcptr i, element_t b, mpz_srcptr j);
void element_pow3_mpz(element_t out, element_t a, mpz_srcptr i, element_t b, mpz_srcptr j,
                      element_t c, mpz_srcptr k);

/* A table for many powers of one base. */
void element_pp_init(element_pp_t table, element_t base);
void element_pp_pow(element_t out, mpz_srcptr n, element_pp_t table);
void element_pp_pow_zn(element_t out, element_t n, element_pp_t table);
void element_pp_clear(element_pp_t table);

/* The least x in Zr with base^x = power, up to 2^44. Both take some 3 sqrt(x) steps. */
void element_dlog_brute_force(element_t x, element_t base, element_t power);
void element_dlog_pollard_rho(element_t x, element_t base, element_t power);

/* 0 if they are equal, and 1 if not. */
int element_cmp(element_t a, element_t b);
int element_is0(element_t a);
int element_is1(element_t a);
int element_is_sqr(element_t a);

/* 0 for 0; otherwise 1 or -1, and the opposite for -a. */
int element_sgn(element_t a);
int element_sign(element_t a);

/* ---- The pairing ---- */

void element_pairing(element_t out, element_t p, element_t q);
void pairing_apply(element_t out, element_t p, element_t q, pairing_t pairing);

/* The product of e(p[i], q[i]) for i below n. */
void element_prod_pairing(element_t out, element_t p[], element_t q[], int n);

/* For many pairings with one first argument. */
void pairing_pp_init(pairing_pp_t prepared, element_t p, pairing_t pairing);
void pairing_pp_apply(element_t out, element_t q, pairing_pp_t prepared);
void pairing_pp_clear(pairing_pp_t prepared);

/* ---- Bytes. Each returns the length of the form. Only points have the two short forms. ---- */

/* A reader reduces a residue. Bytes that are not in their group give a warning and the identity. */
int element_length_in_bytes(element_t e);
int element_to_bytes(unsigned char *bytes, element_t e);
int element_from_bytes(element_t out, const unsigned char *bytes);

int element_length_in_bytes_compressed(element_t e);
int element_to_bytes_compressed(unsigned char *bytes, element_t e);
int element_from_bytes_compressed(element_t out, const unsigned char *bytes);

/* This form does not tell a point from its negative. */
int element_length_in_bytes_x_only(element_t e);
int element_to_bytes_x_only(unsigned char *bytes, element_t e);
int element_from_bytes_x_only(element_t out, const unsigned char *bytes);

/* ---- Integers and coordinates ---- */

/* The least residue. For GT it is the real part, and for a point 0, with a warning. */
static inline void element_to_mpz(mpz_ptr z, element_t e);
static inline pbc_mpsi element_to_si(element_t e);

/* On types a and a1, a finite point and an element of GT have two items, of Fq. They belong to e,
 * and setting one changes e, which is checked when it is next used. An absent item is NULL. */
int element_item_count(element_t e);
element_ptr element_item(element_t e, int i);
element_ptr element_x(element_t e);
element_ptr element_y(element_t e);

/* ---- Text: a number, [x, y] or O. The base is from 2 to 36, or 0 for 10. ---- */

/* Returns the characters that were read. On bad text it sets 0 and returns 0. */
int element_set_str(element_t out, const char *text, int base);
size_t element_out_str(FILE *stream, int base, element_t e);
int element_snprint(char *buffer, size_t size, element_t e);

/* As gmp_printf and its kin, with %B for an element, and without %n. They return -1 for a malformed
 * conversion, a width or precision of over nine digits, or a text of over INT_MAX bytes. */
static inline int element_printf(const char *format, ...);
static inline int element_fprintf(FILE *stream, const char *format, ...);
static inline int element_vfprintf(FILE *stream, const char *format, va_list arguments);
static inline int element_snprintf(char *buffer, size_t size, const char *format, ...);
static inline int element_vsnprintf(char *buffer, size_t size, const char *format,
                                    va_list arguments);

/* ---- Randomness. The process has one source, which is the system's until it sets another. ---- */

/* The file is opened now, and read on from draw to draw. */
void pbc_random_set_file(const char *name);

/* GMP's default generator, which is predictable: for tests only. */
static inline void pbc_random_set_deterministic(unsigned int seed);

/* The function sets z to an integer below limit. It is called on whichever thread draws, one call at
 * a time. It must return, and must not draw from or change the source. */
static inline void pbc_random_set_function(void (*function)(mpz_t z, mpz_t limit, void *data),
                                           void *data);

/* A uniform integer below limit, or below 2^bits. */
static inline void pbc_mpz_random(mpz_ptr z, mpz_srcptr limit);
static inline void pbc_mpz_randomb(mpz_ptr z, unsigned int bits);

/* ---- Messages, in the format of element_printf, and memory ---- */

/* With 0, no message is printed. */
int pbc_set_msg_to_stderr(int shows);
static inline void pbc_info(const char *format, ...);
static inline void pbc_warn(const char *format, ...);
static inline void pbc_error(const char *format, ...);
static inline void pbc_die(const char *format, ...) __attribute__((__noreturn__));

/* The C library's, except that the program ends if memory runs out. */
static inline void *pbc_malloc(size_t size);
static inline void *pbc_calloc(size_t count, size_t size);
static inline void *pbc_realloc(void *memory, size_t size);
static inline void pbc_free(void *memory);
static inline char *pbc_strdup(const char *text);

/* The library checks fields with or without PBC_DEBUG. These are for the program's own checks. */
#ifdef PBC_DEBUG
#define PBC_ASSERT(holds, message) ((holds) ? (void)0 : pbc_die("%s: %s", __func__, message))
#else
#define PBC_ASSERT(holds, message) ((void)0)
#endif
#define PBC_ASSERT_MATCH2(a, b) PBC_ASSERT((a)->field == (b)->field, "the fields differ")
#define PBC_ASSERT_MATCH3(a, b, c) (PBC_ASSERT_MATCH2(a, b), PBC_ASSERT_MATCH2(b, c))
#ifndef UNUSED_VAR
#define UNUSED_VAR(name) ((void)(name))
#endif

#include "pbc_inline.h"

#ifdef __cplusplus
}
#endif
#endif
