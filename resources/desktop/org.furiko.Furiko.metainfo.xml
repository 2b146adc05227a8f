<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.furiko.Furiko</id>
  <name>Furiko</name>
  <summary>Rig Live2D-style models and tune their physics</summary>
  <summary xml:lang="ja">Live2D 形式のモデルをリギングし、物理演算を調整</summary>
  <summary xml:lang="ko">Live2D 형식의 모델을 리깅하고 물리 연산을 조정</summary>
  <summary xml:lang="zh_CN">为 Live2D 风格的模型绑定并调整物理效果</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Open a model or its physics, tune hair and cloth by hand and eye, and export files that swing in Cubism
      runtimes as they did in the editor. Furiko also rigs layered art, and bakes cloth simulations into pendulums.
    </p>
    <p>Furiko is independent of Live2D Inc. Live2D and Cubism are trademarks of Live2D Inc.</p>
  </description>
  <launchable type="desktop-id">org.furiko.Furiko.desktop</launchable>
  <provides>
    <binary>furiko</binary>
    <binary>furiko-cli</binary>
    <mediatype>application/x-furiko</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
