;; Faults, steps and allocation. The files of this folder hold what compiled code calls.
;; memory.py describes the objects, and gives each {{NAME}} its number. The parameter $at is the
;; place in the script to blame for a fault.

(memory (export "memory") {PAGES} {PAGES})
(global $steps (mut i32) (i32.const 0))
;; 0 while running, 1 while calls are being put aside, 2 while they are being taken up again
(global $mode (mut i32) (i32.const 0))
(global $frames (mut i32) (i32.const 0))
(global $free (mut i32) (i32.const 0))

(func $fault (param $at i32) (param $cause i32)
  (i32.store (i32.const {FAULT_AT}) (local.get $at))
  (i32.store (i32.const {FAULT_CAUSE}) (local.get $cause))
  unreachable)

(func $fail (param $message i32) (param $at i32)
  (i32.store (i32.const {FAULT_A}) (local.get $message))
  (call $fault (local.get $at) (i32.const {FAILED})))

;; Bulk work costs a step for every 32 bytes. The next loop or call notices when none are left.
(func $charge (param $bytes i32) (param $at i32)
  (global.set $steps (i32.sub (global.get $steps) (i32.shr_u (local.get $bytes) (i32.const 5))))
  (if (i32.lt_s (global.get $steps) (i32.const 0))
    (then (call $fault (local.get $at) (i32.const {OUT_OF_STEPS})))))

(func $take_steps (param $at i32) (result i32)
  (i32.sub (i32.const {STEPS}) (global.get $steps))
  (global.set $steps (i32.const {STEPS})))

;; Objects

(func $allocate (param $bytes i32) (param $at i32) (result i32) (local $new i32)
  (local.set $new (i32.load (i32.const {TOP})))
  (local.set $bytes (i32.add (local.get $new) (local.get $bytes)))
  (if (i32.gt_u (local.get $bytes) (i32.const {HEAP_END}))
    (then (call $fault (local.get $at) (i32.const {OUT_OF_MEMORY})) unreachable))
  (i32.store (i32.const {TOP}) (local.get $bytes))
  (local.get $new))

(func $new (param $header i32) (param $at i32) (result i32) (local $new i32) (local $top i32)
  (local.set $new (i32.load (i32.const {TOP})))
  (local.set $top (i32.add (local.get $new)
    (i32.shl (i32.shr_u (local.get $header) (i32.const 11)) (i32.const 2))))
  (if (i32.gt_u (local.get $top) (i32.const {HEAP_END}))
    (then (call $fault (local.get $at) (i32.const {OUT_OF_MEMORY})) unreachable))
  (i32.store (i32.const {TOP}) (local.get $top))
  (i32.store (local.get $new) (local.get $header))
  (local.get $new))

(func $box (param $number f64) (param $at i32) (result i32) (local $box i32)
  (local.set $box (call $new (i32.const {BOX_HEADER}) (local.get $at)))
  (f64.store offset=4 (local.get $box) (local.get $number))
  (local.get $box))

;; Into the newest object only: it may write up to 15 bytes too many.
(func $fill (param $to i32) (param $from i32) (param $bytes i32) (param $at i32)
  (if (i32.gt_u (local.get $bytes) (i32.const 512))
    (then
      (call $charge (local.get $bytes) (local.get $at))
      (memory.copy (local.get $to) (local.get $from) (local.get $bytes))
      return))
  (local.set $bytes (i32.add (local.get $from) (local.get $bytes)))
  (loop $more
    (if (i32.lt_u (local.get $from) (local.get $bytes))
      (then
        (v128.store (local.get $to) (v128.load (local.get $from)))
        (local.set $to (i32.add (local.get $to) (i32.const 16)))
        (local.set $from (i32.add (local.get $from) (i32.const 16)))
        (br $more)))))

(func $shift (param $to i32) (param $from i32) (param $bytes i32) (param $at i32)
  (if (i32.or (i32.gt_u (local.get $bytes) (i32.const 64))
              (i32.lt_u (i32.sub (local.get $to) (local.get $from)) (local.get $bytes)))
    (then
      (call $charge (local.get $bytes) (local.get $at))
      (memory.copy (local.get $to) (local.get $from) (local.get $bytes))
      return))
  (local.set $bytes (i32.add (local.get $from) (local.get $bytes)))
  (loop $more
    (if (i32.lt_u (local.get $from) (local.get $bytes))
      (then
        (i32.store (local.get $to) (i32.load (local.get $from)))
        (local.set $to (i32.add (local.get $to) (i32.const 4)))
        (local.set $from (i32.add (local.get $from) (i32.const 4)))
        (br $more)))))

;; Copies of the whole state

(func $slot (param $slot i32) (result i32)
  (i32.add (i32.const {SAVED})
    (i32.mul (i32.rem_u (local.get $slot) (i32.const {SLOTS})) (i32.const {HEAP_BYTES}))))

(func $save_state (param $slot i32) (param $at i32)
  (memory.copy (call $slot (local.get $slot)) (i32.const {STATE})
    (i32.sub (i32.load (i32.const {TOP})) (i32.const {STATE}))))

(func $restore_state (param $slot i32) (param $at i32)
  (local.set $slot (call $slot (local.get $slot)))
  (memory.copy (i32.const {STATE}) (local.get $slot)
    (i32.sub (i32.load (local.get $slot)) (i32.const {STATE}))))
