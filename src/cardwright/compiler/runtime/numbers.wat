;; Chance, input and output

(func $mixed (param $x i64) (result i64)
  (local.set $x (i64.mul (i64.xor (local.get $x) (i64.shr_u (local.get $x) (i64.const 30)))
    (i64.const 0xBF58476D1CE4E5B9)))
  (local.set $x (i64.mul (i64.xor (local.get $x) (i64.shr_u (local.get $x) (i64.const 27)))
    (i64.const 0x94D049BB133111EB)))
  (i64.xor (local.get $x) (i64.shr_u (local.get $x) (i64.const 31))))

(func $random_below (param $high i32) (param $low i32) (param $count i32) (param $bound i32)
  (param $at i32) (result i32) (local $x i64)
  (local.set $x (call $mixed (i64.or (i64.shl (i64.extend_i32_u (local.get $high)) (i64.const 32))
    (i64.extend_i32_u (local.get $low)))))
  (local.set $x (call $mixed (i64.add (local.get $x)
    (i64.mul (i64.add (i64.extend_i32_u (local.get $count)) (i64.const 1))
      (i64.const 0x9E3779B97F4A7C15)))))
  (i32.wrap_i64 (i64.shr_u
    (i64.mul (i64.shr_u (local.get $x) (i64.const 32)) (i64.extend_i32_u (local.get $bound)))
    (i64.const 32))))

(func $read_input (param $index i32) (param $at i32) (result i32)
  (if (i32.ge_u (local.get $index) (i32.load (i32.const {INPUT_COUNT})))
    (then (call $fault (local.get $at) (i32.const {NO_INPUT})) unreachable))
  (i32.load offset={INPUT} (i32.shl (local.get $index) (i32.const 2))))

(func $write_output (param $number i32) (param $at i32) (local $n i32)
  (local.set $n (i32.load (i32.const {OUTPUT_COUNT})))
  (if (i32.ge_u (local.get $n) (i32.const {NUMBERS}))
    (then (call $fault (local.get $at) (i32.const {OUTPUT_FULL})) unreachable))
  (i32.store offset={OUTPUT} (i32.shl (local.get $n) (i32.const 2)) (local.get $number))
  (i32.store (i32.const {OUTPUT_COUNT}) (i32.add (local.get $n) (i32.const 1))))

(func $text_key (param $text i32) (param $at i32) (result i32) (local $key i32) (local $index i32)
  (block $done
    (loop $more
      (br_if $done (i32.or (i32.eq (local.get $index) (i32.const 64))
        (i32.eq (local.get $index) (i32.load offset=4 (local.get $text)))))
      (local.set $key (i32.add (i32.mul (local.get $key) (i32.const 131))
        (i32.load8_u offset=8 (i32.add (local.get $text) (local.get $index)))))
      (local.set $index (i32.add (local.get $index) (i32.const 1)))
      (br $more)))
  (i32.and (local.get $key) (i32.const 0x1FFFFFFF)))
